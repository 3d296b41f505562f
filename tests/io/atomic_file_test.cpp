#include "core/io/files/atomic_file.hpp"

#include <csignal>

#include <sys/resource.h>

#include "tests/io/ordinary_user.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

namespace fs = std::filesystem;

std::string failureToWrite(const fs::path& file, const std::string& bytes) {
    try {
        writeFileAtomically(file, bytes);
    } catch (const Error& error) {
        return error.what();
    }
    return "written";
}

}  // namespace

class AtomicFileTest : public QObject {
    Q_OBJECT

private slots:
    void theTargetChangesOnlyAtTheCommit() {
        const test::Scratch scratch;
        const fs::path target = scratch.write("scene", "old");
        AtomicFile{target}.write("abandoned");
        AtomicFile file{target};
        file.write("new");
        QCOMPARE(test::contentOf(target), "old");
        file.commit();
        QCOMPARE(test::contentOf(target), "new");
        QCOMPARE(scratch.names(), std::vector<std::string>{"scene"});
    }

    void linksAndPermissionsSurvive() {
        const test::Scratch scratch;
        const fs::perms shared = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
        fs::permissions(scratch.write("real", "old"), shared);
        fs::create_symlink("real", scratch / "link");
        writeFileAtomically(scratch / "link", "new");
        QVERIFY(fs::is_symlink(scratch / "link"));
        QCOMPARE(test::contentOf(scratch / "real"), "new");
        QCOMPARE(fs::status(scratch / "real").permissions(), shared);
    }

    void aWriteThatRunsOutOfRoomLeavesTheOldFileWhole() {
        const test::Scratch scratch;
        const fs::path target = scratch.write("scene", "old");
        rlimit usual{};
        ::getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        ::setrlimit(RLIMIT_FSIZE, &tight);
        const std::string failure = failureToWrite(target, std::string(5000, 'x'));
        ::setrlimit(RLIMIT_FSIZE, &usual);
        JOSTLE_CONTAINS(failure, "Cannot write " + target.string());
        QCOMPARE(test::contentOf(target), "old");
        QCOMPARE(scratch.names(), std::vector<std::string>{"scene"});
    }

    void whatIsReadOnlyIsLeftAlone() {
        const test::OrdinaryUser user;
        const test::Scratch scratch;
        fs::permissions(scratch.write("locked", "old"), fs::perms::owner_read);
        fs::create_directory(scratch / "folder");
        fs::permissions(scratch / "folder", fs::perms::owner_read | fs::perms::owner_exec);
        JOSTLE_CONTAINS(failureToWrite(scratch / "locked", "new"), "locked: Permission denied");
        JOSTLE_CONTAINS(failureToWrite(scratch / "folder/scene", "new"), "scene: Permission denied");
        QCOMPARE(test::contentOf(scratch / "locked"), "old");
    }

    void whatAKilledWriterLeftIsRemovedButNotWhatALiveOneHolds() {
        const test::Scratch scratch;
        AtomicFile live{scratch / "live"};
        live.write("whole");
        live.sync();
        for (const char* name : {".jostle-77-1.part", ".jostlerec-77-0.part", "mine.part"}) {
            scratch.write(name, "half");
        }
        writeFileAtomically(scratch / "scene", "new");
        live.commit();
        QCOMPARE(scratch.names(), (std::vector<std::string>{"live", "mine.part", "scene"}));
    }

    void aMissingFolderOrAFolderAsTargetIsNamed() {
        const test::Scratch scratch;
        JOSTLE_CONTAINS(failureToWrite(scratch / "none/scene", "new"), "none/scene: No such file or directory");
        JOSTLE_CONTAINS(failureToWrite(scratch.path(), "new"), "Is a directory");
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::AtomicFileTest)
#include "atomic_file_test.moc"
