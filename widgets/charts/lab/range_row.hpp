#pragma once

#include <QWidget>

#include "core/analysis/fit/fit.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// A property of the scene, and a range for it. Choosing a property proposes a range.
class RangeRow : public QWidget {
    Q_OBJECT

public:
    explicit RangeRow(const Document& document, QWidget* parent = nullptr);

    bool isBlank() const;
    /// Throws an InputError if an end is no number.
    FitRange range() const;
    QString unit() const;

signals:
    void changed();

private:
    QComboBox* path_;
    QLineEdit* low_;
    QLineEdit* high_;
    QLabel* unit_;
};

}  // namespace jostle
