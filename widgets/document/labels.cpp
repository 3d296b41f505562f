#include "widgets/document/labels.hpp"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLabel>

#include "widgets/document/theme.hpp"

namespace jostle {

QLabel* plainLabel(const QString& words) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(words);
    return label;
}

QLabel* mutedLabel(const QString& words) {
    QLabel* label = plainLabel(words);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* headingLabel(const QString& words, double scale) {
    QLabel* label = plainLabel(words);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* wrapped(QLabel* label) {
    label->setWordWrap(true);
    return label;
}

QLabel* labelFor(QWidget* field, const QString& words) {
    QLabel* label = plainLabel(words);
    label->setBuddy(field);
    return label;
}

QLabel* refusalLabel() {
    QLabel* label = wrapped(plainLabel());
    label->setObjectName("refusal");
    label->hide();
    return label;
}

void showRefusal(QLabel& label, const QString& why) {
    if (!why.isEmpty()) {
        QPalette colours;
        colours.setColor(QPalette::WindowText, themeOf(label).error);
        label.setPalette(colours);
    }
    label.setText(why);
    label.setVisible(!why.isEmpty());
}

QLabel* addEmptyHint(QAbstractItemView& view, const QString& words) {
    QLabel* hint = wrapped(mutedLabel(words));
    hint->setAlignment(Qt::AlignCenter);
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout{view.viewport()})->addWidget(hint);

    const QAbstractItemModel* model = view.model();
    const auto update = [hint, model] { hint->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::modelReset, hint, update);
    QObject::connect(model, &QAbstractItemModel::rowsInserted, hint, update);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, hint, update);
    update();
    return hint;
}

}  // namespace jostle
