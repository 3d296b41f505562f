#include "widgets/document/numbers.hpp"

#include <QLocale>
#include <QRegularExpression>
#include <array>
#include <charconv>
#include <cmath>

namespace jostle {
namespace {

/// Between these, plain digits are easier to read than an exponent.
constexpr double kSmallestPlain = 1e-5;
constexpr double kLargestPlain = 1e15;

QString decimalMark() {
    return QLocale{}.decimalPoint() == "," ? "," : ".";
}

QString localised(QString number) {
    return number.replace('.', decimalMark());
}

bool looksGrouped(const QString& text) {
    static const QRegularExpression thousands{R"(^-?[1-9]\d{0,2}[.,]\d{3}$)"};
    return !text.contains(decimalMark()) && thousands.match(text).hasMatch();
}

}  // namespace

QString exactNumber(double value) {
    const bool plain = value == 0 || (std::abs(value) >= kSmallestPlain && std::abs(value) < kLargestPlain);
    std::array<char, 40> digits{};
    // Adding zero turns -0 into 0.
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return localised(QString::fromLatin1(digits.data(), written.ptr - digits.data()));
}

QString roundedNumber(double value, int digits) {
    if (std::abs(value) >= std::pow(10.0, digits - 1) && std::abs(value) < 1e9) {
        return fixedNumber(value, 0);
    }
    return localised(QString::number(value + 0.0, 'g', digits));
}

QString fixedNumber(double value, int decimals) {
    const bool rounds_to_zero = std::abs(value) < 0.5 * std::pow(10.0, -decimals);
    return localised(QString::number(rounds_to_zero ? 0.0 : value, 'f', decimals));
}

QString withUnit(const QString& number, const QString& unit) {
    return unit.isEmpty() || unit == "°" ? number + unit : number + QChar::Nbsp + unit;
}

QString quantityText(double value, const QString& unit, int digits) {
    return withUnit(roundedNumber(value, digits), unit);
}

std::optional<double> parseNumber(const QString& text) {
    QString cleaned = text.trimmed().replace(u'−', '-');
    if (cleaned.startsWith('+') && !cleaned.startsWith("+-")) {
        cleaned.remove(0, 1);
    }
    if (looksGrouped(cleaned)) {
        return std::nullopt;
    }
    const QByteArray bytes = cleaned.replace(',', '.').toUtf8();
    double value = 0;
    const auto read = std::from_chars(bytes.begin(), bytes.end(), value);
    if (read.ec != std::errc{} || read.ptr != bytes.end() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

}  // namespace jostle
