#pragma once

#include <filesystem>
#include <string_view>

namespace jostle {

/// A file that replaces its target whole or not at all. Every failure throws an Error that names the target and the
/// cause. A symbolic link is written through, permissions are kept, a write-protected file is refused, and a pipe or
/// device is written directly.
///
/// Bytes go to a part file beside the target, which commit() renames. Where the file system allows, it has no name
/// until then, so a kill leaves nothing. What one does leave is removed by the next AtomicFile in that folder.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path target);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    /// Without a commit, the target stays as it was.
    ~AtomicFile();

    /// The target, with links followed.
    const std::filesystem::path& destination() const { return destination_; }
    /// Gives the part file a name, for a library that opens files itself. Not for a pipe or device.
    const std::filesystem::path& part();

    /// Not buffered, so write in large pieces.
    void write(std::string_view bytes);
    /// Waits until the disk has every byte. After it, commit() needs no more space.
    void sync();
    void commit();

private:
    void openPart();
    [[noreturn]] void fail(int error) const;

    std::filesystem::path target_;
    std::filesystem::path destination_;
    std::filesystem::path part_;  ///< Empty while it has no name, and once committed.
    bool is_stream_{false};
    int descriptor_{-1};
};

void writeFileAtomically(const std::filesystem::path& target, std::string_view bytes);

}  // namespace jostle
