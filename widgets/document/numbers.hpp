#pragma once

#include <QString>
#include <optional>

namespace jostle {

// Numbers are written with the locale's decimal mark and never with thousands separators.

/// The shortest text that parseNumber() reads back as exactly that value.
QString exactNumber(double value);
/// For reading off: that many significant digits, but every digit before the decimal mark.
QString roundedNumber(double value, int digits = 4);
/// With exactly that many decimals, so that a changing value keeps its width.
QString fixedNumber(double value, int decimals);

/// "9.81 m/s²" or "90°". The two parts never break across lines.
QString withUnit(const QString& number, const QString& unit);
/// withUnit(roundedNumber(value, digits), unit).
QString quantityText(double value, const QString& unit, int digits = 4);

/// Reads a finite number with a point or a comma as its decimal mark, whatever the locale. Refuses what could as well
/// be grouped thousands in this locale, such as "1.500" in German or "1,500" in English.
std::optional<double> parseNumber(const QString& text);

}  // namespace jostle
