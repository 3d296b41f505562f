#pragma once

#include <QDialog>
#include <array>
#include <set>

#include "core/scene/scene.hpp"

class QCheckBox;
class QDoubleSpinBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QSpinBox;

namespace jostle {

class Document;

/// Repeats some items in rows and stacks. The canvas shows the result while the numbers are typed.
class ArrayDialog : public QDialog {
    Q_OBJECT

public:
    /// `originals` are copies of the selected items in their places, and `size` is that of their bounds.
    ArrayDialog(Document& document, Scene originals, const Vec3& size, QWidget* parent);

    void done(int result) override;

private:
    void addAxis(QGridLayout& grid, int axis, const QString& label);
    /// Of each copy from the originals. Empty if there would be too many.
    std::vector<Vec3> offsets() const;
    void preview();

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

}  // namespace jostle
