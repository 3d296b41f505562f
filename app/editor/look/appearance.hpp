#pragma once

#include <QObject>
#include <QTranslator>

namespace jostle {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

/// Puts the user's theme and language in force for the whole application, and remembers them.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(QObject* parent = nullptr);

    ThemeChoice theme() const { return theme_; }
    void setTheme(ThemeChoice theme);

    /// The codes of English and of each translation that is built in.
    static QStringList languages();
    /// Empty for the system's.
    const QString& language() const { return language_; }
    void setLanguage(const QString& language);

signals:
    void themeChanged();
    void languageChanged();

private:
    void applyTheme() const;
    void applyLanguage();

    bool system_is_dark_;
    ThemeChoice theme_;
    QString language_;
    QTranslator ours_;
    QTranslator qts_;
};

}  // namespace jostle
