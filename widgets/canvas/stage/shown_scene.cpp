#include "widgets/canvas/stage/shown_scene.hpp"

#include <unordered_map>

#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {
namespace {

/// The revision with those settings of the document that never reach a run.
Scene dressedAs(const Scene& document, Scene revision) {
    std::unordered_map<ItemId, const Item*> items;
    forEachItem(document, [&](const Item& item) { items.emplace(item.id, &item); });
    forEachItem(revision, [&]<class Kind>(Kind& item) {
        if (const auto found = items.find(item.id); found != items.end()) {
            item.hidden = found->second->hidden;
            item.locked = found->second->locked;
            if constexpr (requires { item.colour; }) {
                item.colour = static_cast<const Kind*>(found->second)->colour;
            }
        }
    });
    revision.title = document.title;
    revision.note = document.note;
    return revision;
}

}  // namespace

ShownScene::ShownScene(Document& document, Playback& playback) : document_{document}, playback_{playback} {
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        // An edit that concerns the run forks it, so in the past only a preview or a change of looks gets here.
        just_edited_ = !change.replaced && (playback_.isPlaying() || playback_.cursor() >= playback_.lastStep());
        dressed_revision_ = nullptr;
        refresh();
    });
    connect(&playback, &Playback::frameChanged, this, &ShownScene::followFrame);
    connect(&playback, &Playback::referenceChanged, this, &ShownScene::followFrame);
    refresh();
}

void ShownScene::followFrame() {
    just_edited_ = just_edited_ && playback_.cursor() >= step_;
    step_ = playback_.cursor();
    if (const SharedFrame& ghost = playback_.referenceFrame()) {
        reference_.show(ghost->scene, ghost);
    } else if (reference_.frame() != nullptr) {
        reference_ = {};
    }
    refresh();
}

void ShownScene::refresh() {
    const std::shared_ptr<const Scene> scene = sceneToShow();
    const bool same_scene = scene.get() == &stage_.scene();
    stage_.show(scene, playback_.frame());
    emit changed(same_scene);
}

std::shared_ptr<const Scene> ShownScene::sceneToShow() {
    const SharedFrame& frame = playback_.frame();
    if (!frame || just_edited_ || document_.hasGesture() || frame->scene == document_.snapshot()) {
        return document_.snapshot();
    }
    if (dressed_revision_ != frame->scene) {
        dressed_revision_ = frame->scene;
        dressed_ = std::make_shared<const Scene>(dressedAs(document_.scene(), *frame->scene));
    }
    return dressed_;
}

}  // namespace jostle
