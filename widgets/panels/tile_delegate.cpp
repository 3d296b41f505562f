#include "widgets/panels/tile_delegate.hpp"

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListView& view) : QStyledItemDelegate{&view}, view_{&view} {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return view_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = themeOf(option.palette);
        const QRect tile = option.rect.adjusted(1, 1, -1, -1);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? theme.accent : Qt::transparent);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setBrush(withAlpha(theme.accent, 0.16));
        } else {
            painter->setBrush(withAlpha(theme.text, option.state.testFlag(QStyle::State_MouseOver) ? 0.08 : 0));
        }
        painter->drawRoundedRect(QRectF{tile}.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const QSize size = view_->iconSize();
        const int margin = (tile.height() - size.height() - option.fontMetrics.height()) / 3;
        const QRect picture{{tile.left() + (tile.width() - size.width()) / 2, tile.top() + margin + 1}, size};
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
        painter->setPen(theme.text);
        painter->drawText(QRect{QPoint{tile.left(), picture.bottom()}, tile.bottomRight()}, Qt::AlignCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, option.rect.width()));
        painter->restore();
    }

private:
    QListView* view_;
};

}  // namespace

void showAsTiles(QListView& view, QSize picture) {
    view.setFlow(QListView::LeftToRight);
    view.setWrapping(true);
    view.setResizeMode(QListView::Adjust);
    view.setVerticalScrollMode(QListView::ScrollPerPixel);
    view.setFrameShape(QFrame::NoFrame);
    view.setIconSize(picture);
    view.setMouseTracking(true);
    view.viewport()->setAttribute(Qt::WA_Hover);
    view.setItemDelegate(new TileDelegate{view});
}

}  // namespace jostle
