#pragma once

#include <QObject>
#include <memory>

#include "widgets/canvas/stage/stage.hpp"

namespace jostle {

class Document;
class Playback;

/// Keeps a stage up with the document and its run.
///
/// A frame brings its own revision of the scene, which is the one to show: an item that was added later does not
/// belong in the past. But an edit is shown at once, before the run has taken it in.
class ShownScene : public QObject {
    Q_OBJECT

public:
    ShownScene(Document& document, Playback& playback);

    const Stage& stage() const { return stage_; }
    /// The reference run at the cursor's time, or null.
    const Stage* reference() const { return reference_.frame() != nullptr ? &reference_ : nullptr; }

signals:
    /// `same_scene` says that only the frame is another.
    void changed(bool same_scene);

private:
    void followFrame();
    void refresh();
    std::shared_ptr<const Scene> sceneToShow();

    Document& document_;
    Playback& playback_;
    Stage stage_;
    Stage reference_;
    Step step_{0};
    bool just_edited_{false};
    std::shared_ptr<const Scene> dressed_;           ///< A past revision with the document's colours and locks.
    std::shared_ptr<const Scene> dressed_revision_;  ///< The revision that it was made from.
};

}  // namespace jostle
