#include <QApplication>

#include "tests/support/suite.hpp"
#include "tests/support/widgets/private_home.hpp"

int main(int argc, char** argv) {
    // Unlike "offscreen", "minimal" carries out a real drag, and it needs no display either.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "minimal:enable_fonts");
    }
    const jostle::test::PrivateHome home;
    const QApplication application{argc, argv};
    QApplication::setOrganizationName("Jostle");
    QApplication::setApplicationName("Jostle");
    return jostle::test::runSuites({argv, static_cast<std::size_t>(argc)});
}
