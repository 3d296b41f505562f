#include "widgets/canvas/tools/tool.hpp"

#include <QGuiApplication>
#include <QPalette>

#include "widgets/document/theme.hpp"

namespace jostle {

const Theme& ToolContext::theme() {
    return themeOf(QGuiApplication::palette());
}

}  // namespace jostle
