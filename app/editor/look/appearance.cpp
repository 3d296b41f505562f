#include "app/editor/look/appearance.hpp"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QLibraryInfo>
#include <QSettings>
#include <QToolTip>

#include "app/editor/look/flat_style.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

constexpr const char* kThemeSetting = "appearance/theme";
constexpr const char* kLanguageSetting = "appearance/language";
constexpr const char* kTranslationFolder = ":/translations";
constexpr std::array kThemeKeys{"system", "light", "dark"};

ThemeChoice savedTheme() {
    const auto* found = std::ranges::find(kThemeKeys, QSettings{}.value(kThemeSetting).toString());
    return found == kThemeKeys.end() ? ThemeChoice::System : static_cast<ThemeChoice>(found - kThemeKeys.begin());
}

/// A desktop's own choice of font stands. Without one, Qt falls back on a very wide face.
void chooseFont() {
    QFont font = QApplication::font();
    if (font.family() == "Sans Serif" && QFontDatabase::hasFamily("Inter")) {
        font.setFamily("Inter");
        QApplication::setFont(font);
    }
}

}  // namespace

Appearance::Appearance(QObject* parent)
    : QObject{parent},
      system_is_dark_{themeOf(QApplication::palette()).dark},
      theme_{savedTheme()},
      language_{QSettings{}.value(kLanguageSetting).toString()} {
    QApplication::setStyle(new FlatStyle);
    QApplication::setWindowIcon(icon("jostle"));
    chooseFont();
    applyTheme();
    applyLanguage();
}

void Appearance::setTheme(ThemeChoice theme) {
    theme_ = theme;
    QSettings{}.setValue(kThemeSetting, kThemeKeys.at(static_cast<std::size_t>(theme)));
    applyTheme();
    emit themeChanged();
}

void Appearance::applyTheme() const {
    const bool dark = theme_ == ThemeChoice::System ? system_is_dark_ : theme_ == ThemeChoice::Dark;
    const QPalette palette = paletteOf(dark ? darkTheme() : lightTheme());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QStringList Appearance::languages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir{kTranslationFolder}.entryInfoList({"jostle_*.qm"})) {
        codes.push_back(file.baseName().section('_', 1));
    }
    return codes;
}

void Appearance::setLanguage(const QString& language) {
    if (std::exchange(language_, language) != language) {
        QSettings{}.setValue(kLanguageSetting, language);
        applyLanguage();
        emit languageChanged();
    }
}

void Appearance::applyLanguage() {
    const QLocale system = QLocale::system();
    const bool as_system = language_.isEmpty() || QLocale{language_}.language() == system.language();
    QLocale::setDefault(as_system ? system : QLocale{language_});

    const QString code = language_.isEmpty() ? system.uiLanguages().value(0).section('-', 0, 0) : language_;
    QApplication::removeTranslator(&ours_);
    QApplication::removeTranslator(&qts_);
    // Qt's own words follow ours, so that no dialog mixes two languages.
    if (ours_.load("jostle_" + code, kTranslationFolder)) {
        QApplication::installTranslator(&ours_);
        if (qts_.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
            QApplication::installTranslator(&qts_);
        }
    }
}

}  // namespace jostle
