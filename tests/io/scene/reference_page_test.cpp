#include "core/analysis/tables/table.hpp"
#include "core/io/files/atomic_file.hpp"
#include "core/io/scene/scene_file.hpp"
#include "tests/io/scene/reference_tables.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

namespace jostle {

class ReferencePageTest : public QObject {
    Q_OBJECT

private slots:
    void theTablesOfKeysAreCurrent() {
        const std::string page = test::contentOf(file_);
        const std::size_t marker = page.find("<!-- Generated");
        QVERIFY(marker != std::string::npos);
        const std::string current = page.substr(0, page.find('\n', marker) + 1) + test::referenceTables();
        if (qEnvironmentVariableIsSet("JOSTLE_UPDATE_DOCS")) {
            writeFileAtomically(file_, current);
        }
        QVERIFY2(test::contentOf(file_) == current, "Run this test with JOSTLE_UPDATE_DOCS=1 to rewrite the page.");
    }

    void theExampleLoadsWithoutWarnings() {
        const std::string page = test::contentOf(file_);
        const std::size_t start = page.find('{', page.find("```json"));
        const LoadedScene loaded = parseScene(page.substr(start, page.find("```", start) - start), "example");
        QCOMPARE(test::linesOf(loaded.warnings) + test::linesOf(loaded.problems), "");
    }

    void thePageOnTablesNamesEveryColumn() {
        const std::string page = test::contentOf(test::sourceFolder() / "docs/tables.md");
        for (const Table* table : exportedTables()) {
            const std::size_t start = page.find("\n## " + std::string{table->name});
            QVERIFY(start != std::string::npos);
            for (const std::string_view column : table->header) {
                const bool is_shared = column == "step" || column == "time";
                JOSTLE_CONTAINS(is_shared ? page : page.substr(start, page.find("\n## ", start + 1) - start),
                                '`' + std::string{column} + '`');
            }
        }
    }

private:
    std::filesystem::path file_{test::sourceFolder() / "docs/scene-format.md"};
};

}  // namespace jostle

JOSTLE_SUITE(jostle::ReferencePageTest)
#include "reference_page_test.moc"
