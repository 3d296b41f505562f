#pragma once

#include <QStringList>
#include <optional>
#include <string>

#include "core/scene/properties/type.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

// Each list starts with what is selected. In a large scene it leaves items out, which can still be typed.

/// Such as "z(ball)": those of the scene's charts, of its items and of the scene itself.
QStringList seriesChoices(const Document& document);
/// Such as "bodies.ball.mass".
QStringList propertyChoices(const Document& document);

/// A box to pick from or to type in, which finds a choice by any part of it.
QComboBox* searchBox(const QString& name, const QStringList& choices);

/// A number of the scene, as far as a sweep or a fit needs to know it.
struct VariedNumber {
    Range likely;  ///< Around its value.
    QString unit;
};

/// Nothing unless the path leads to a number.
std::optional<VariedNumber> variedNumber(Scene scene, const std::string& path);

}  // namespace jostle
