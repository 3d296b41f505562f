#pragma once

#include <filesystem>
#include <string_view>

namespace jostle {

/// A file that replaces its target whole or not at all. Bytes go to a hidden file beside the target, which commit()
/// renames. Every failure throws an Error that names the target and the cause. A symbolic link is written through,
/// permissions are kept, and a pipe or device is written directly.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path target);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    AtomicFile(AtomicFile&&) = delete;
    AtomicFile& operator=(AtomicFile&&) = delete;
    /// Without a commit, the target stays as it was.
    ~AtomicFile();

    /// Not buffered, so write in large pieces.
    void write(std::string_view bytes);
    /// Waits until the disk has every byte. After it, commit() needs no more space.
    void sync();
    void commit();

private:
    [[noreturn]] void fail(int error) const;

    std::filesystem::path target_;
    std::filesystem::path destination_;  ///< The target, with links followed.
    std::filesystem::path temporary_;    ///< Empty once committed, and for a pipe or device.
    int descriptor_{-1};
};

void writeFileAtomically(const std::filesystem::path& target, std::string_view bytes);

}  // namespace jostle
