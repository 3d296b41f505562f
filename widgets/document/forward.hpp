#pragma once

// What most widgets hold or take by pointer or reference.

class QAction;
class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QMenu;
class QPainter;
class QSpinBox;
class QToolButton;
class QWidget;

namespace jostle {

class Document;
class Playback;
class Selection;
struct DocumentChange;
struct Scene;
struct Theme;

}  // namespace jostle
