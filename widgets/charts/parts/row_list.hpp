#pragma once

#include <QStringList>
#include <QTreeView>
#include <functional>
#include <optional>

namespace jostle {

/// A flat table whose cells are asked for as they are painted, and which keeps its place as its rows change.
class RowList : public QTreeView {
    Q_OBJECT

public:
    /// Returns a cell's Qt::DisplayRole or Qt::DecorationRole.
    using Cells = std::function<QVariant(int row, int column, int role)>;

    /// The columns from `first_number` on hold numbers.
    RowList(const QStringList& headings, int first_number, Cells cells, QWidget* parent = nullptr);

    /// Says that every cell may have changed, and which row is the selected one.
    void setRows(int count, std::optional<int> selected);
    /// Shown while there are no rows.
    void setHint(const QString& hint);

signals:
    /// By the user, with the mouse or the keys.
    void rowChosen(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    Model* model_;
    QString hint_;
};

/// The row that a search found, for RowList::setRows().
template <class Rows>
std::optional<int> placeOf(const Rows& rows, typename Rows::const_iterator found) {
    return found == rows.end() ? std::nullopt : std::optional{static_cast<int>(found - rows.begin())};
}

}  // namespace jostle
