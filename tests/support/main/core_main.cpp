#include <QCoreApplication>

#include "tests/support/suite.hpp"

int main(int argc, char** argv) {
    const QCoreApplication application{argc, argv};
    return jostle::test::runSuites({argv, static_cast<std::size_t>(argc)});
}
