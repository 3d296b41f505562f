#pragma once

#include <QSize>

class QListView;

namespace jostle {

/// Shows the view's rows as a grid of pictures with a line of text below each. A tile fills the view's grid size.
void showAsTiles(QListView& view, QSize picture);

}  // namespace jostle
