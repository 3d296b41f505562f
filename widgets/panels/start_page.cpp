#include "widgets/panels/start_page.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>

#include "widgets/document/controls.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/scene_source.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"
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

/// The tiles of one subject. It is as tall as they need, and leaves scrolling to the page.
class Gallery : public QListWidget {
public:
    Gallery() {
        setObjectName("examples");
        showAsTiles(*this, kPictureSize);
        setGridSize(kPictureSize + QSize{18, fontMetrics().height() + 24});
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QListWidget::resizeEvent(event);
        doItemsLayout();
        setFixedHeight(visualItemRect(item(count() - 1)).bottom() - visualItemRect(item(0)).top() + 1);
    }
};

}  // namespace

StartPage::StartPage(const QList<QAction*>& actions, const std::vector<ExampleGroup>& examples, Painter painter,
                     QWidget* parent)
    : QWidget{parent}, painter_{std::move(painter)}, recent_{new QListWidget} {
    setObjectName("start_page");
    setLayout(rowOf({buildSide(actions), {buildExamples(examples), 1}}, 0));
    onEvent(*this, QEvent::Show, *this, [this](QEvent&) { painting_.start(); });
    connect(&painting_, &QTimer::timeout, this, &StartPage::paintNextExample);
    onThemeChange(*this, [this](const Theme&) {
        painted_ = 0;
        painting_.start();
    });
}

QWidget* StartPage::buildSide(const QList<QAction*>& actions) {
    auto* logo = new QLabel;
    logo->setPixmap(icon("jostle").pixmap(QSize{48, 48}, devicePixelRatioF()));
    QBoxLayout* layout = columnOf({rowOf({logo, {headingLabel("Jostle", 2.2), 1}}, 12), 6,
                                   wrapped(mutedLabel(tr("A workbench for things that bump into each other."))), 20},
                                  4, {32, 32, 24, 24});
    QWidget* side = widgetOf(layout);
    side->setFixedWidth(320);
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

    identify(*recent_, "recent_files", tr("Recent files"));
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

QWidget* StartPage::buildExamples(const std::vector<ExampleGroup>& groups) {
    QBoxLayout* layout = columnOf({}, 4, {28, 24, 0, 24});
    QWidget* page = widgetOf(layout);
    QScrollArea* scroller = scrolling(page);
    for (const ExampleGroup& group : groups) {
        auto* gallery = new Gallery;
        gallery->setAccessibleName(tr("Examples: %1").arg(group.subject));
        for (const QString& path : group.paths) {
            examples_.push_back(new QListWidgetItem{QFileInfo{path}.completeBaseName(), gallery});
            examples_.back()->setData(kPathRole, path);
        }
        openOnClick(*gallery);
        connect(gallery, &QListWidget::currentItemChanged, scroller, [=](const QListWidgetItem* item) {
            // A tile that moved away under a press would lose its click.
            if (item != nullptr && QGuiApplication::mouseButtons() == Qt::NoButton) {
                const QPoint middle = gallery->mapTo(page, gallery->visualItemRect(item).center());
                scroller->ensureVisible(middle.x(), middle.y(), 0, gallery->gridSize().height() / 2);
            }
        });
        QLabel* heading = headingLabel(group.subject, 1.25);
        heading->setIndent(8);
        layout->addSpacing(14);
        layout->addWidget(heading);
        layout->addWidget(gallery);
    }
    layout->addStretch();
    page->setBackgroundRole(QPalette::Base);
    return scroller;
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

void StartPage::paintNextExample() {
    if (painted_ == examples_.size() || !isVisible()) {
        painting_.stop();
        return;
    }
    QListWidgetItem* item = examples_.at(painted_++);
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
