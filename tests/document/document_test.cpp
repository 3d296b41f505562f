#include "widgets/document/document.hpp"

#include <QSignalSpy>

#include "core/geometry/random.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

ItemId addBox(Scene& scene, const std::string& name, double x) {
    Body box;
    box.name = name;
    box.position.x() = x;
    return scene.add(box).id;
}

Scene rowOfBoxes(int count) {
    Scene scene;
    for (int index = 0; index < count; ++index) {
        addBox(scene, "box " + std::to_string(index), 2.0 * index);
    }
    return scene;
}

/// Adds, removes, changes and reorders, often all in one edit.
void scramble(Scene& scene, Random& random) {
    for (std::size_t moves = 1 + random.index(4); moves > 0; --moves) {
        std::vector<Body>& bodies = scene.bodies;
        const auto anywhere = [&] { return bodies.begin() + random.index(bodies.size()); };
        switch (bodies.size() < 3 ? 0 : random.index(5)) {
        case 0:
            addBox(scene, "box " + std::to_string(scene.ids_used), 2.0 * scene.ids_used);
            std::rotate(anywhere(), bodies.end() - 1, bodies.end());
            break;
        case 1:
            bodies.erase(anywhere());
            break;
        case 2:
            anywhere()->mass += 1;
            break;
        case 3:
            std::iter_swap(anywhere(), anywhere());
            break;
        default:
            ++scene.world.seed;
        }
    }
}

}  // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anEditIsOneNamedStep() {
        Document document;
        document.edit("Add", [](Scene& scene) { scene = rowOfBoxes(3); });
        QCOMPARE(document.undoStack().count(), 1);
        QCOMPARE(document.undoStack().undoText(), "Add");
        QVERIFY(document.isModified());
        document.undo();
        QVERIFY(document.scene() == Scene{});
        QVERIFY(!document.isModified());
    }

    void anEditThatChangesNothingOrThrowsLeavesNoStep() {
        Document document;
        document.edit("Nothing", [](Scene&) {});
        const auto refuse = [](Scene& scene) {
            scene.title = "half done";
            throw InputError{Text{"no"}};
        };
        QVERIFY_THROWS_EXCEPTION(InputError, document.edit("Refused", refuse));
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(document.scene().title.empty());
    }

    void aChangeNamesOnlyWhatDiffers() {
        Document document;
        document.replace(rowOfBoxes(5));
        DocumentChange heard;
        connect(&document, &Document::changed, [&](const DocumentChange& change) { heard = change; });
        document.edit("Mixed", [](Scene& scene) {
            scene.bodies.erase(scene.bodies.begin() + 1);
            scene.bodies[2].mass = 7;
            addBox(scene, "new", -5);
        });
        QVERIFY(heard.removed == std::vector{ItemId{2}});
        QVERIFY(heard.edited == std::vector{ItemId{4}});
        QVERIFY(heard.added == std::vector{ItemId{6}});
        QVERIFY(!heard.settings && !heard.charts && !heard.preview);
        document.undo();
        QVERIFY(heard.added == std::vector{ItemId{2}});
        QVERIFY(heard.removed == std::vector{ItemId{6}});
    }

    void historyHoldsNoWholeScenes() {
        Document document;
        document.replace(rowOfBoxes(5));
        document.edit("First", [](Scene& scene) { scene.bodies[0].mass = 2; });
        const std::weak_ptr<const Scene> between = document.snapshot();
        document.edit("Second", [](Scene& scene) { scene.bodies[1].mass = 2; });
        QVERIFY(between.expired());
    }

    void anUndoneItemsIdIsNotGivenOutAgain() {
        Document document;
        ItemId first{};
        ItemId second{};
        document.edit("Add", [&](Scene& scene) { first = addBox(scene, "a", 0); });
        document.undo();
        document.edit("Add", [&](Scene& scene) { second = addBox(scene, "b", 0); });
        QVERIFY(first != second);
    }

    void aGestureBecomesOneStep() {
        Document document;
        document.replace(rowOfBoxes(1));
        for (const double x : {1, 2, 3}) {
            document.previewGesture([x](Scene& scene) { scene.bodies[0].position.x() += x; });
        }
        QCOMPARE(document.scene().bodies[0].position.x(), 3.0);
        QCOMPARE(document.committed()->bodies[0].position.x(), 0.0);
        QVERIFY(!document.isModified());
        document.commitGesture("Move");
        QCOMPARE(document.undoStack().count(), 1);
        QCOMPARE(document.committed()->bodies[0].position.x(), 3.0);
    }

    void undoHalfwayTakesBackOnlyTheGesture() {
        Document document;
        document.edit("Add", [](Scene& scene) { addBox(scene, "a", 0); });
        const Scene before = document.scene();
        const QSignalSpy aborted{&document, &Document::gestureAborted};
        document.previewGesture([](Scene& scene) { addBox(scene, "b", 3); });
        document.undo();
        document.commitGesture("Too late");
        QCOMPARE(aborted.count(), 1);
        QVERIFY(document.scene() == before);
        QCOMPARE(document.undoStack().index(), 1);
    }

    void removedItemsLeaveTheSelection() {
        Document document;
        document.replace(rowOfBoxes(2));
        document.selection().selectItems({ItemId{1}, ItemId{2}});
        document.edit("Delete", [](Scene& scene) { scene.bodies.pop_back(); });
        QVERIFY(document.selection().items() == std::set{ItemId{1}});
    }

    void aBigScenesProblemsArriveLater() {
        Document document;
        Scene scene = rowOfBoxes(500);
        addBox(scene, "intruder", 0.3);
        document.replace(scene);
        QVERIFY(document.problems().empty());
        QTRY_COMPARE(document.problems().size(), 1U);
        document.edit("Delete", [](Scene& edited) { edited.bodies.pop_back(); });
        QTRY_VERIFY(document.problems().empty());
    }

    void undoAndRedoRestoreAnyListExactly() {
        Random random{7};
        Document document;
        std::vector<Scene> history{document.scene()};
        while (document.undoStack().count() < 1000) {
            document.edit("Scramble", [&](Scene& scene) { scramble(scene, random); });
            history.resize(document.undoStack().count() + 1, document.scene());
        }
        for (int step = 999; step >= 0; --step) {
            document.undo();
            QVERIFY(document.scene() == history[step]);
        }
        for (int step = 1; step <= 1000; ++step) {
            document.undoStack().redo();
            QVERIFY(document.scene() == history[step]);
        }
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::DocumentTest)
#include "document_test.moc"
