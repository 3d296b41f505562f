#pragma once

#include <QWidget>

#include "widgets/panels/inspector/subject.hpp"

namespace jostle {

/// One line of the inspector: a property that all of the subject's roots have.
struct Field {
    Address address;
    const Property* property{nullptr};
    const Type* type{nullptr};
    std::string_view unit;  ///< The property's, unless that depends on a joint's type.
    Text own_label;         ///< In place of the property's, if that depends on the item.

    QString label() const;
    /// Its keys joined by dots, such as "shape.size".
    QString key() const;

    bool operator==(const Field&) const = default;
};

/// Shows one field's values and writes what the user enters to the subject.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    FieldEditor(Subject& subject, Field field);

    /// One value for each root.
    virtual void showValues(const std::vector<Value>& values) { show_(values); }
    /// For an editor that needs no class of its own.
    FieldEditor* showing(std::function<void(const std::vector<Value>&)> show) {
        show_ = std::move(show);
        return this;
    }

    Subject& subject() const { return *subject_; }
    const Field& field() const { return field_; }
    /// Lays out the control, and names it after the field.
    void addControl(QWidget* control, const QString& part = {});
    void write(const std::function<void(const Slot&)>& change);
    static bool allSame(const std::vector<Value>& values);

signals:
    /// An entry was refused for that reason, or accepted if it is empty.
    void answered(const QString& refusal);

private:
    Subject* subject_;
    Field field_;
    std::function<void(const std::vector<Value>&)> show_;
};

}  // namespace jostle
