#include "widgets/canvas/commands/array_dialog.hpp"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <array>

#include "core/scene/attachments.hpp"
#include "core/scene/item_names.hpp"
#include "widgets/canvas/tools/transforms.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/numbers.hpp"

namespace jostle {
namespace {

constexpr int kMostItems = 20'000;

/// Shows 0.25 and not 0.250000, and reads a number as the inspector does.
class GapBox : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override { return exactNumber(value); }
    double valueFromText(const QString& text) const override { return numberIn(text).value_or(value()); }

    QValidator::State validate(QString& text, int& /*position*/) const override {
        const std::optional<double> number = numberIn(text);
        return number && *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
                                                                      : QValidator::Intermediate;
    }

private:
    std::optional<double> numberIn(const QString& text) const {
        return valueIn(text.endsWith(suffix()) ? text.chopped(suffix().size()) : text, "m");
    }
};

class ArrayDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ArrayDialog)

public:
    ArrayDialog(Document& document, Scene originals, const Vec3& size, QWidget* parent)
        : QDialog{parent},
          document_{document},
          originals_{std::move(originals)},
          size_{tidied(size)},
          selected_{document.selection().items()},
          pyramid_{new QCheckBox{tr("&Pyramid: one fewer in each layer")}},
          summary_{new QLabel} {
        setWindowTitle(tr("Array"));
        auto* grid = new QGridLayout{this};
        grid->addWidget(new QLabel{tr("Count")}, 0, 1);
        grid->addWidget(new QLabel{tr("Gap")}, 0, 2);
        addAxis(*grid, 0, tr("Along &x"));
        addAxis(*grid, 1, tr("Along &y"));
        addAxis(*grid, 2, tr("&Upwards"));
        auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
        accept_ = buttons->button(QDialogButtonBox::Ok);
        grid->addWidget(pyramid_, 4, 0, 1, 3);
        grid->addWidget(summary_, 5, 0, 1, 3);
        grid->addWidget(buttons, 6, 0, 1, 3);

        // Only bodies can be stacked.
        for (QWidget* widget : std::initializer_list<QWidget*>{counts_[2], gaps_[2], pyramid_}) {
            widget->setEnabled(holdsOnlyBodies(originals_));
        }
        pyramid_->setObjectName("pyramid");
        connect(pyramid_, &QCheckBox::toggled, this, &ArrayDialog::preview);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        counts_[size_.x() > 2 * size_.y() ? 1 : 0]->setValue(5);
        counts_[0]->selectAll();
    }

    void done(int result) override {
        if (result == Accepted) {
            preview();
            document_.commitGesture(tr("Array of %1").arg(describeItems(document_.scene(), selected_)));
            added_.merge(selected_);
            document_.selection().selectItems(added_);
        } else {
            document_.abortGesture();
        }
        QDialog::done(result);
    }

private:
    void addAxis(QGridLayout& grid, int axis, const QString& label) {
        const QString plain = QString{label}.remove('&');
        auto* count = counts_[axis] = new QSpinBox;
        identify(*count, QStringLiteral("count_%1").arg(QChar{'x' + axis}), tr("%1: count").arg(plain));
        count->setRange(1, 1000);

        // A slab gets the gap at which dominoes topple each other, and anything else a little air.
        const bool is_slab = size_[axis] < size_.z() / 3;
        const double step = roundStepAbove(std::max(size_.maxCoeff(), 0.01) / 20);
        auto* gap = gaps_[axis] = new GapBox;
        identify(*gap, QStringLiteral("gap_%1").arg(QChar{'x' + axis}), tr("%1: gap").arg(plain));
        gap->setDecimals(6);
        gap->setRange(-10'000, 10'000);
        gap->setSingleStep(step);
        gap->setSuffix(" m");
        gap->setValue(axis == 2 ? 0 : roundedTo(is_slab ? size_.z() / 2 : 2 * step, step));

        grid.addWidget(labelFor(count, label), axis + 1, 0);
        grid.addWidget(count, axis + 1, 1);
        grid.addWidget(gap, axis + 1, 2);
        connect(count, &QSpinBox::valueChanged, this, &ArrayDialog::preview);
        connect(gap, &QDoubleSpinBox::valueChanged, this, &ArrayDialog::preview);
    }

    /// Of each copy from the originals. Empty if there would be too many.
    std::vector<Vec3> offsets() const {
        const Vec3 pitch = size_ + Vec3{gaps_[0]->value(), gaps_[1]->value(), gaps_[2]->value()};
        const Eigen::Array2i base{counts_[0]->value(), counts_[1]->value()};
        std::vector<Vec3> offsets;
        for (int layer = 0; layer < counts_[2]->value(); ++layer) {
            const Eigen::Array2i fewer = (base - 1).min(pyramid_->isChecked() ? layer : 0);
            const Eigen::Array2i counts = base - fewer;
            if ((std::ssize(offsets) + counts.prod()) * originals_.ids_used > kMostItems) {
                return {};
            }
            for (int y = 0; y < counts.y(); ++y) {
                for (int x = 0; x < counts.x(); ++x) {
                    offsets.emplace_back(
                        pitch.cwiseProduct(Vec3{x + fewer.x() / 2.0, y + fewer.y() / 2.0, 1.0 * layer}));
                }
            }
        }
        return offsets;
    }

    void preview() {
        const std::vector<Vec3> places = offsets();
        accept_->setEnabled(!places.empty());
        summary_->setText(places.empty() ? tr("That is more than %1 items.").arg(kMostItems)
                                         : tr("Items in all: %1").arg(places.size() * originals_.ids_used));
        added_.clear();
        document_.previewGesture([&](Scene& scene) {
            UniqueNames names{scene};
            for (const Vec3& offset : places | std::views::drop(1)) {
                added_.merge(insertFragment(scene, originals_, offset, names));
            }
        });
    }

    Document& document_;
    Scene originals_;
    Vec3 size_;
    std::set<ItemId> selected_;
    std::set<ItemId> added_;
    std::array<QSpinBox*, 3> counts_{};
    std::array<QDoubleSpinBox*, 3> gaps_{};
    QCheckBox* pyramid_;
    QLabel* summary_;
    QPushButton* accept_{nullptr};
};

}  // namespace

void openArrayDialog(Document& document, Scene originals, const Vec3& size, QWidget& window) {
    auto* dialog = transient(new ArrayDialog{document, std::move(originals), size, &window});
    // In the corner, where it hides least of the preview.
    dialog->move(window.mapToGlobal(QPoint{window.width() - dialog->sizeHint().width() - 16, 16}));
    dialog->open();
}

}  // namespace jostle
