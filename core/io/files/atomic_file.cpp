#include "core/io/files/atomic_file.hpp"

#include <atomic>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/scene/message.hpp"

namespace jostle {
namespace {

namespace fs = std::filesystem;

/// Unlike std::filesystem::canonical, it also follows a link whose file does not exist yet.
fs::path withoutLinks(fs::path path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    for (int link = 0; link < kMostLinks && fs::is_symlink(path, ignored); ++link) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

fs::path folderOf(const fs::path& file) {
    return file.parent_path() / ".";
}

/// Makes a rename survive a power cut. Some file systems cannot, and the file is in place anyway.
void syncFolderOf(const fs::path& file) {
    const int folder = ::open(folderOf(file).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

fs::path newPartName(const fs::path& destination) {
    static std::atomic<unsigned> names_made{0};
    return destination.parent_path() / fmt::format(".jostle-{}-{}.part", ::getpid(), ++names_made);
}

/// A part file's writer holds this lock for as long as it lives. SQLite locks other bytes.
bool lockFirstByte(int descriptor, int command, short type) {
    struct flock lock{.l_type = type, .l_len = 1};
    return ::fcntl(descriptor, command, &lock) == 0;
}

void removeAbandonedParts(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; entry != fs::directory_iterator{}; entry.increment(error)) {
        if (::fnmatch(".jostle*-[0-9]*-[0-9]*.part", entry->path().filename().c_str(), 0) != 0) {
            continue;
        }
        if (const int part = ::open(entry->path().c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC); part >= 0) {
            if (lockFirstByte(part, F_OFD_SETLK, F_RDLCK)) {
                ::unlink(entry->path().c_str());
            }
            ::close(part);
        }
    }
}

}  // namespace

AtomicFile::AtomicFile(fs::path target) : target_{std::move(target)}, destination_{withoutLinks(target_)} {
    struct stat old{};
    const bool exists = ::stat(target_.c_str(), &old) == 0;
    is_stream_ = exists && !S_ISREG(old.st_mode);
    if (is_stream_) {
        descriptor_ = ::open(target_.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (exists && (old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
        errno = EACCES;  // Even for root.
    } else if (!exists || ::faccessat(AT_FDCWD, target_.c_str(), W_OK, AT_EACCESS) == 0) {
        removeAbandonedParts(folderOf(destination_));
        openPart();
    }
    if (descriptor_ < 0) {
        fail(errno);
    }
    if (exists && !is_stream_) {
        ::fchmod(descriptor_, old.st_mode & ACCESSPERMS);
    }
}

AtomicFile::~AtomicFile() {
    if (!part_.empty()) {
        ::unlink(part_.c_str());
    }
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

void AtomicFile::openPart() {
    if (::access("/proc/self/fd", F_OK) == 0) {
        descriptor_ = ::open(folderOf(destination_).c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
    }
    for (;;) {
        if (descriptor_ < 0) {
            part_ = newPartName(destination_);
            descriptor_ = ::open(part_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        }
        if (descriptor_ >= 0) {
            lockFirstByte(descriptor_, F_OFD_SETLKW, F_WRLCK);
            if (part_.empty() || ::access(part_.c_str(), F_OK) == 0) {
                return;
            }
            ::close(std::exchange(descriptor_, -1));  // Until it was locked, it looked abandoned.
        } else if (errno != EEXIST) {
            return;
        }
    }
}

const fs::path& AtomicFile::part() {
    while (part_.empty()) {
        const fs::path name = newPartName(destination_);
        const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
        if (::linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0) {
            part_ = name;
        } else if (errno != EEXIST) {
            fail(errno);
        }
    }
    return part_;
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            fail(errno);
        }
    }
}

void AtomicFile::sync() {
    if (is_stream_) {
        return;
    }
    if (::fsync(descriptor_) != 0) {
        fail(errno);
    }
    part();
}

void AtomicFile::commit() {
    sync();
    if (!is_stream_) {
        if (::rename(part_.c_str(), destination_.c_str()) != 0) {
            fail(errno);
        }
        part_.clear();
        syncFolderOf(destination_);
    }
    ::close(std::exchange(descriptor_, -1));
}

void AtomicFile::fail(int error) const {
    throw Error{{"Cannot write %1: %2."_tr, target_.string(), std::generic_category().message(error)}};
}

void writeFileAtomically(const fs::path& target, std::string_view bytes) {
    AtomicFile file{target};
    file.write(bytes);
    file.commit();
}

}  // namespace jostle
