#include "app/editor/window/notice_bar.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>

#include "widgets/document/controls.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

constexpr int kTextIndent = 40;
constexpr qsizetype kMostVisibleDetails = 5;

class Strip : public QWidget {
public:
    explicit Strip(Notice::Tone tone) : tone_{static_cast<std::size_t>(tone)} {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = themeOf(*this);
        const QColor colour = std::array{theme.accent, theme.warning, theme.error}.at(tone_);
        QPainter painter{this};
        painter.fillRect(rect(), mixed(theme.base, colour, 0.12));
        painter.fillRect(0, height() - 1, width(), 1, mixed(theme.base, colour, 0.35));
        icon(std::array{"info", "warning", "error"}.at(tone_), colour).paint(&painter, {11, 9, 20, 20});
    }

private:
    std::size_t tone_;
};

QWidget* detailsBox(const QStringList& details) {
    auto* box = new QPlainTextEdit{details.join('\n')};
    box->setReadOnly(true);
    box->setFrameShape(QFrame::NoFrame);
    box->viewport()->setAutoFillBackground(false);
    box->document()->setDocumentMargin(0);
    const auto lines = static_cast<int>(std::min(details.size() + 1, kMostVisibleDetails));
    box->setFixedHeight(lines * (box->fontMetrics().lineSpacing() + 1));
    return box;
}

}  // namespace

NoticeBar::NoticeBar(QWidget* parent) : QWidget{parent} {
    setObjectName("notices");
    setLayout(columnOf({}, 0));
}

void NoticeBar::post(const Notice& notice) {
    dismiss(notice.topic);
    QLabel* text = plainLabel(notice.text);
    text->setWordWrap(true);
    text->setMinimumSize(200, 26);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* row = rowOf({{text, 1}});
    for (const Notice::Offer& offer : notice.offers) {
        auto* button = new QPushButton{offer.text};
        connect(button, &QPushButton::clicked, this, [this, topic = notice.topic, run = offer.run] {
            dismiss(topic);
            // Later, since an offer may ask questions for longer than its button lives.
            QMetaObject::invokeMethod(this, run, Qt::QueuedConnection);
        });
        row->addWidget(button);
    }
    row->addWidget(iconButton("close", tr("Dismiss"), [this, topic = notice.topic] { dismiss(topic); }));

    auto* strip = new Strip{notice.tone};
    strip->setAccessibleName((QStringList{notice.text} + notice.details).join('\n'));
    strip->setLayout(columnOf({row}, 2, {kTextIndent, 6, 8, 7}));
    if (!notice.details.isEmpty()) {
        QWidget* details = detailsBox(notice.details);
        details->setAccessibleName(tr("Details"));
        strip->layout()->addWidget(details);
    }
    layout()->addWidget(strip);
    strip->show();
    strips_[notice.topic] = strip;
}

void NoticeBar::dismiss(Notice::Topic topic) {
    if (QWidget* strip = std::exchange(strips_[topic], nullptr)) {
        strip->hide();
        strip->deleteLater();
    }
}

QString NoticeBar::wordsOf(Notice::Topic topic) const {
    const auto found = strips_.find(topic);
    return found != strips_.end() && found->second ? found->second->accessibleName() : QString{};
}

}  // namespace jostle
