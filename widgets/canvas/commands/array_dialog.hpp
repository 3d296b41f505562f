#pragma once

#include <QWidget>

#include "widgets/document/document.hpp"

namespace jostle {

/// Repeats some items in rows and stacks. The canvas shows the result while the numbers are typed.
/// `originals` are copies of the selected items in their places, and `size` is that of their bounds.
void openArrayDialog(Document& document, Scene originals, const Vec3& size, QWidget& window);

}  // namespace jostle
