#pragma once

#include <QWidget>

#include "widgets/document/forward.hpp"
#include "widgets/panels/inspector/editors/field_editor.hpp"

namespace jostle {

class JunctionSection;
class PropertyForm;

/// The properties of the selection, or of the scene and its world while nothing is selected.
class InspectorPanel : public QWidget {
    Q_OBJECT

public:
    InspectorPanel(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Shown as a button while a junction is selected.
    void offerForJunctions(QAction* action);

    QSize sizeHint() const override { return {290, 500}; }

private:
    QLayout* buildHeading();
    QWidget* buildBody();
    void refresh();
    void refreshHeading();
    QString title() const;
    QString hint(bool has_fields) const;

    Playback* playback_;
    Subject* subject_;
    QToolButton* picture_;
    QLineEdit* name_;
    QLabel* title_;
    QLabel* refusal_;
    QLabel* hint_;
    PropertyForm* form_;
    JunctionSection* junction_;
    QCheckBox* advanced_;
    std::vector<Field> fields_;
};

}  // namespace jostle
