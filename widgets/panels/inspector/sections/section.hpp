#pragma once

#include <QWidget>

#include "widgets/panels/inspector/subject.hpp"

class QFormLayout;

namespace jostle {

class NumberField;

/// A part of the inspector for what is more than one property.
class Section : public QWidget {
    Q_OBJECT

public:
    explicit Section(Subject& subject);

protected:
    Subject& subject() const { return *subject_; }
    const Scene& scene() const;
    /// One undo step. If it throws an Error, the section says why.
    void edit(const QString& name, const std::function<void(Scene&)>& change);
    /// A field whose entry is an edit of that name. `shows_unit` draws the unit inside it.
    NumberField* numberField(const QString& key, const QString& name, std::string_view unit, const Range& range,
                             const std::function<void(Scene&, double)>& set, bool shows_unit = true);
    QFormLayout& form() const { return *form_; }
    void clearRefusal();

private:
    Subject* subject_;
    QFormLayout* form_;
    QLabel* refusal_;
};

}  // namespace jostle
