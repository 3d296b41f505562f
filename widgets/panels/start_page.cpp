#include "widgets/panels/start_page.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QShortcut>
#include <QToolButton>

#include "widgets/document/icons.hpp"
#include "widgets/document/scene_source.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/labels.hpp"
#include "widgets/panels/tile_delegate.hpp"

namespace jostle {
namespace {

constexpr QSize kPictureSize{204, 128};
constexpr int kPathRole = Qt::UserRole;

QPixmap framed(const QImage& picture, const Theme& theme) {
    QPixmap result{picture.size()};
    result.fill(Qt::transparent);
    QImage texture = picture;
    texture.setDevicePixelRatio(1);
    const double scale = picture.devicePixelRatio();
    QPainter painter{&result};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen{theme.border, scale});
    painter.setBrush(texture);
    painter.drawRoundedRect(QRectF{result.rect()}.marginsRemoved(QMarginsF{} + scale / 2), 6 * scale, 6 * scale);
    return result;
}

}  // namespace

StartPage::StartPage(const QList<QAction*>& actions, const QStringList& examples, Painter painter, QWidget* parent)
    : QWidget{parent}, painter_{std::move(painter)}, recent_{new QListWidget}, examples_{new QListWidget} {
    setObjectName("start_page");
    auto* layout = new QHBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(buildSide(actions));
    layout->addWidget(buildExamples(examples), 1);

    connect(&painting_, &QTimer::timeout, this, &StartPage::paintNextExample);
    onThemeChange(*this, [this](const Theme&) {
        painted_ = 0;
        painting_.start();
    });
}

QWidget* StartPage::buildSide(const QList<QAction*>& actions) {
    auto* side = new QWidget;
    side->setFixedWidth(320);
    auto* layout = new QVBoxLayout{side};
    layout->setContentsMargins(32, 32, 24, 24);
    layout->setSpacing(4);

    auto* logo = new QLabel;
    logo->setPixmap(icon("jostle").pixmap(QSize{48, 48}, devicePixelRatioF()));
    auto* title = new QHBoxLayout;
    title->setSpacing(12);
    title->addWidget(logo);
    title->addWidget(headingLabel("Jostle", 2.2), 1);
    layout->addLayout(title);
    layout->addSpacing(6);
    QLabel* motto = mutedLabel(tr("A workbench for things that bump into each other."));
    motto->setWordWrap(true);
    layout->addWidget(motto);
    layout->addSpacing(20);

    for (QAction* action : actions) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setIconSize({20, 20});
        button->setMinimumHeight(30);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        layout->addWidget(button);
    }
    layout->addSpacing(20);

    recent_->setObjectName("recent_files");
    recent_->setAccessibleName(tr("Recent files"));
    recent_->setFrameShape(QFrame::NoFrame);
    recent_->setSpacing(2);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->viewport()->setBackgroundRole(QPalette::Window);
    addEmptyHint(*recent_, tr("Scenes that you open or save will be listed here."))->setAlignment(Qt::AlignTop);
    recent_->viewport()->layout()->setContentsMargins(0, 4, 0, 0);
    openOnClick(*recent_);
    layout->addWidget(headingLabel(tr("Recent"), 1.15));
    layout->addWidget(recent_, 1);
    return side;
}

QWidget* StartPage::buildExamples(const QStringList& examples) {
    examples_->setObjectName("examples");
    examples_->setAccessibleName(tr("Examples"));
    showAsTiles(*examples_, kPictureSize);
    examples_->setGridSize(kPictureSize + QSize{18, fontMetrics().height() + 24});
    for (const QString& path : examples) {
        (new QListWidgetItem{QFileInfo{path}.completeBaseName(), examples_})->setData(kPathRole, path);
    }
    openOnClick(*examples_);

    auto* page = new QWidget;
    page->setAutoFillBackground(true);
    page->setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout{page};
    layout->setContentsMargins(28, 40, 0, 0);
    QLabel* heading = headingLabel(tr("Examples"), 1.4);
    heading->setIndent(8);
    layout->addWidget(heading);
    layout->addWidget(examples_);
    return page;
}

void StartPage::openOnClick(QListWidget& list) {
    const auto open = [this](const QListWidgetItem* item) {
        if (item != nullptr) {
            emit openRequested(item->data(kPathRole).toString());
        }
    };
    list.setSelectionMode(QAbstractItemView::NoSelection);
    list.viewport()->setCursor(Qt::PointingHandCursor);
    connect(&list, &QListWidget::itemClicked, this, open);
    auto* enter = new QShortcut{&list};
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, [open, &list] { open(list.currentItem()); });
}

void StartPage::setRecentFiles(const QStringList& paths) {
    recent_->clear();
    for (const QString& path : paths) {
        auto* item = new QListWidgetItem{icon("file"), QFileInfo{path}.fileName(), recent_};
        item->setData(kPathRole, path);
        item->setToolTip(plainToolTip(path));
    }
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    painting_.start();
}

void StartPage::paintNextExample() {
    if (painted_ == examples_->count() || !isVisible()) {
        painting_.stop();
        return;
    }
    QListWidgetItem* item = examples_->item(painted_++);
    try {
        const Scene scene = readScene(item->data(kPathRole).toString(), Unrunnable::Keep).scene;
        if (!scene.title.empty()) {
            item->setText(QString::fromStdString(scene.title));
        }
        item->setToolTip(plainToolTip(QString::fromStdString(scene.note)));
        item->setIcon(framed(painter_(scene, kPictureSize, devicePixelRatioF()), themeOf(*this)));
    } catch (const Error& error) {
        item->setToolTip(plainToolTip(translated(error.message())));
    }
}

}  // namespace jostle
