#include "app/editor/files/autosave.hpp"

#include "app/editor/files/document_file.hpp"
#include "app/editor/files/recovery_slot.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

Autosave::Autosave(Document& document, const DocumentFile& file)
    : document_{&document}, file_{&file}, slot_{std::make_shared<RecoverySlot>()} {
    writer_.setMaxThreadCount(1);
    delay_.setInterval(std::chrono::seconds{1});
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Autosave::update);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Autosave::update);
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        if (!change.preview) {
            schedule();
        }
    });
}

void Autosave::adopt(std::shared_ptr<RecoverySlot> slot) {
    discard();
    slot_ = std::move(slot);
}

void Autosave::flush() {
    update();
    writer_.waitForDone();
}

void Autosave::discard() {
    delay_.stop();
    writer_.waitForDone();
    slot_->clear();
}

void Autosave::schedule() {
    if (!delay_.isActive()) {
        delay_.start();
    }
}

void Autosave::update() {
    delay_.stop();
    writer_.clear();
    if (!document_->isModified()) {
        writer_.start([slot = slot_] { slot->clear(); });
        return;
    }
    writer_.start(
        [this, slot = slot_, scene = document_->committed(), origin = SlotOrigin{file_->path(), file_->name()}] {
            try {
                slot->write(*scene, origin);
                failing_ = false;
            } catch (const Error& error) {
                if (!std::exchange(failing_, true)) {
                    QMetaObject::invokeMethod(this, [this, why = error.message()] { emit failed(translated(why)); });
                }
            }
        });
}

}  // namespace jostle
