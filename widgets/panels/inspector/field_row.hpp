#pragma once

#include <optional>

#include "widgets/document/forward.hpp"
#include "widgets/panels/inspector/editors/field_editor.hpp"

namespace jostle {

/// A field's label, its editor, and the reason if an entry was refused. A number's label can be dragged to a chart.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    FieldRow(Subject& subject, const Field& field);

    const Field& field() const { return field_; }
    void refresh();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* buildValue();
    QLayout* buildGroup();
    FieldEditor* adopt(FieldEditor* editor);
    QString help() const;
    bool isChartable() const;
    /// One for each number of each root.
    std::vector<SeriesSetup> series() const;
    void dragToChart();

    Subject* subject_;
    Field field_;
    std::vector<FieldEditor*> editors_;
    QLabel* label_{nullptr};
    QLabel* refusal_;
    std::optional<QPoint> pressed_at_;
};

}  // namespace jostle
