#include <QApplication>
#include <QDir>
#include <QProgressDialog>
#include <QPushButton>
#include <QTextDocument>
#include <QThread>
#include <QTimer>
#include <bit>

#include "core/geometry/random.hpp"
#include "tests/support/suite.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/progress.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// As the Web Content Accessibility Guidelines define it, from 1 to 21.
double contrast(const QColor& a, const QColor& b) {
    const auto linear = [](double v) { return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4); };
    const auto light = [&](const QColor& c) {
        return 0.05 + 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF());
    };
    return std::max(light(a) / light(b), light(b) / light(a));
}

}  // namespace

class PresentationTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        QLocale::setDefault(QLocale::c());
        QApplication::setPalette(paletteOf(lightTheme()));
    }

    void everyNumberReadsBackInAnyLocale() {
        Random random{1};
        for (const char* locale : {"en_US", "de_DE", "fr_FR", "ar_EG"}) {
            QLocale::setDefault(QLocale{locale});
            for (int trial = 0; trial < 2000; ++trial) {
                const double value =
                    trial % 2 == 0 ? std::bit_cast<double>(random.bits()) : random.index(10'000'000) / 1000.0;
                QVERIFY2(!std::isfinite(value) || parseNumber(exactNumber(value)) == value,
                         qPrintable(exactNumber(value)));
            }
        }
    }

    void numbersAreShortAndLocal() {
        QLocale::setDefault(QLocale{"de_DE"});
        QCOMPARE(exactNumber(0.004), "0,004");
        QCOMPARE(exactNumber(100000), "100000");
        QCOMPARE(exactNumber(-0.0), "0");
        QCOMPARE(roundedNumber(123456.7), "123457");
        QCOMPARE(fixedNumber(-0.001, 2), "0,00");
        QCOMPARE(quantityText(9.80665, "m"), "9,807\u00a0m");
    }

    void eitherMarkIsReadButNoGuessIsMade() {
        QLocale::setDefault(QLocale{"de_DE"});
        QVERIFY(parseNumber(QString{"0.888"}) == 0.888);
        QVERIFY(parseNumber(QString{" +1,500 "}) == 1.5);
        for (const char* wrong : {"1.500", "1.500,5", "", "1 m", "nan", "1e999"}) {
            QVERIFY2(!parseNumber(QString{wrong}), wrong);
        }
        QLocale::setDefault(QLocale{"en_US"});
        QVERIFY(!parseNumber(QString{"1,500"}));
    }

    void aToolTipShowsMarkupAsText() {
        QTextDocument tip;
        tip.setHtml(plainToolTip("<b>crate</b> & co"));
        QCOMPARE(tip.toPlainText(), "<b>crate</b> & co");
    }

    void textAndCurvesStandOutInBothThemes() {
        for (const Theme* theme : {&lightTheme(), &darkTheme()}) {
            QCOMPARE(&themeOf(paletteOf(*theme)), theme);
            for (const QColor& text : {theme->text, theme->muted_text, theme->error}) {
                QVERIFY(contrast(text, theme->window) >= 4.5);
            }
            QVERIFY(contrast(theme->normal_impulse, theme->base) >= 3);
            QVERIFY(contrast(theme->friction_impulse, theme->base) >= 3);
        }
    }

    void aWidgetHearsOfANewTheme() {
        QWidget widget;
        QList<bool> heard;
        onThemeChange(widget, [&](const Theme& theme) { heard.push_back(theme.dark); });
        QApplication::setPalette(paletteOf(darkTheme()));
        QTRY_COMPARE(heard, QList<bool>{true});
    }

    void everyIconDrawsAtTwiceTheResolution() {
        const QFileInfoList files = QDir{":/icons"}.entryInfoList();
        QVERIFY(files.size() > 50);
        for (const QFileInfo& file : files) {
            const QImage drawn = icon(file.baseName()).pixmap(QSize{20, 20}, 2).toImage();
            QCOMPARE(drawn.size(), QSize(40, 40));
            QImage blank = drawn;
            blank.fill(Qt::transparent);
            QVERIFY2(drawn != blank, qPrintable(file.fileName()));
        }
    }

    void anIconFollowsTheTheme() {
        const QIcon play = icon("play");
        const auto lightness = [&] { return play.pixmap(20).toImage().pixelColor(9, 10).lightness(); };
        QVERIFY(lightness() < 100);
        QApplication::setPalette(paletteOf(darkTheme()));
        QVERIFY(lightness() > 150);
    }

    void longWorkCanBeCancelled() {
        QTimer user;
        connect(&user, &QTimer::timeout, [] {
            if (const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QPushButton*>()->click();
            }
        });
        user.start(10);
        QVERIFY(!runWithProgress(nullptr, "Working", [](const ProgressReport& report) {
            while (report(0.5)) {
                QThread::msleep(5);
            }
        }));
        QVERIFY_THROWS_EXCEPTION(Error, runWithProgress(nullptr, "Failing", [](auto&) { throw Error{Text{"full"}}; }));
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::PresentationTest)
#include "presentation_test.moc"
