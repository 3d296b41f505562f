#include "widgets/charts/lab/range_row.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

#include "widgets/charts/lab/choices.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/numbers.hpp"

namespace jostle {

RangeRow::RangeRow(const Document& document, QWidget* parent)
    : QWidget{parent},
      path_{searchBox("property", propertyChoices(document))},
      low_{new QLineEdit},
      high_{new QLineEdit},
      unit_{new QLabel} {
    path_->setAccessibleName(tr("Property"));
    path_->lineEdit()->setPlaceholderText(tr("Type a part of a property's name"));
    setFocusProxy(path_);
    setLayout(rowOf({{path_, 1}, labelFor(low_, tr("from")), low_, labelFor(high_, tr("to")), high_, unit_}));
    for (QLineEdit* end : {low_, high_}) {
        end->setObjectName(end == low_ ? "low" : "high");
        end->setFixedWidth(fontMetrics().horizontalAdvance("-8888.8888"));
        connect(end, &QLineEdit::textChanged, this, &RangeRow::changed);
    }
    unit_->setMinimumWidth(fontMetrics().horizontalAdvance("N·s/m"));
    connect(path_, &QComboBox::currentTextChanged, this, [this, &document](const QString& path) {
        const std::optional<VariedNumber> number = variedNumber(document.scene(), path.toStdString());
        unit_->setText(number ? number->unit : QString{});
        if (number) {
            low_->setText(roundedNumber(number->likely.least));
            high_->setText(roundedNumber(number->likely.most));
        }
        emit changed();
    });
}

bool RangeRow::isBlank() const {
    return path_->currentText().trimmed().isEmpty();
}

FitRange RangeRow::range() const {
    const std::string own = unit().toStdString();
    return {path_->currentText().trimmed().toStdString(), evaluate(low_->text(), own), evaluate(high_->text(), own)};
}

QString RangeRow::unit() const {
    return unit_->text();
}

}  // namespace jostle
