#pragma once

#include <QWidget>
#include <vector>

#include "core/simulation/frame.hpp"
#include "widgets/charts/feeds/refresher.hpp"

namespace jostle {

class RowList;

/// The contact points at the cursor, to sort and filter. A click on one selects it, and so charts it.
class ContactTable : public QWidget {
    Q_OBJECT

public:
    ContactTable(Document& document, Playback& playback, QWidget* parent = nullptr);

private:
    void refresh();
    bool passes(const ContactRecord& contact, const QStringList& words) const;
    void sortRows();
    QString wordsIn(const ContactRecord& contact, int column) const;
    QVariant cell(int row, int column, int role) const;

    Document& document_;
    Playback& playback_;
    QLineEdit* filter_;
    QComboBox* state_;
    QLabel* count_;
    RowList* list_;
    Refresher refresher_;
    SharedFrame frame_;
    std::vector<const ContactRecord*> rows_;  ///< Into `frame_`.
};

}  // namespace jostle
