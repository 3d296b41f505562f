#pragma once

#include "app/editor/files/autosave.hpp"
#include "app/editor/files/document_file.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {

/// All that a window works on. It has no widgets, so it can outlive a window that is built anew in another language.
struct Session {
    Document document;
    Playback playback{document};
    DocumentFile file;
    Autosave autosave{document, file};
};

}  // namespace jostle
