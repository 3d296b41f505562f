#include "core/io/files/atomic_file.hpp"

#include <atomic>
#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/scene/message.hpp"

namespace jostle {
namespace {

/// Unlike std::filesystem::canonical, it also follows a link whose file does not exist yet.
std::filesystem::path withoutLinks(std::filesystem::path path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    for (int link = 0; link < kMostLinks && std::filesystem::is_symlink(path, ignored); ++link) {
        path = path.parent_path() / std::filesystem::read_symlink(path, ignored);
    }
    return path;
}

/// Makes a rename survive a power cut. Some file systems cannot, and the file is in place anyway.
void syncFolderOf(const std::filesystem::path& file) {
    const int folder = ::open((file.parent_path() / ".").c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

}  // namespace

AtomicFile::AtomicFile(std::filesystem::path target) : target_{std::move(target)}, destination_{withoutLinks(target_)} {
    struct stat old{};
    const bool exists = ::stat(target_.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        descriptor_ = ::open(target_.c_str(), O_WRONLY | O_CLOEXEC);
    } else if (!exists || ::faccessat(AT_FDCWD, target_.c_str(), W_OK, AT_EACCESS) == 0) {
        static std::atomic<unsigned> files_made{0};
        do {
            temporary_ = destination_.parent_path() / fmt::format(".jostle-{}-{}.part", ::getpid(), ++files_made);
            descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        } while (descriptor_ < 0 && errno == EEXIST);
    }
    if (descriptor_ < 0) {
        fail(errno);
    }
    if (exists && !temporary_.empty()) {
        ::fchmod(descriptor_, old.st_mode & ACCESSPERMS);
    }
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
    if (!temporary_.empty()) {
        ::unlink(temporary_.c_str());
    }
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
    if (!temporary_.empty() && ::fsync(descriptor_) != 0) {
        fail(errno);
    }
}

void AtomicFile::commit() {
    sync();
    if (::close(std::exchange(descriptor_, -1)) != 0) {
        fail(errno);
    }
    if (temporary_.empty()) {
        return;
    }
    if (::rename(temporary_.c_str(), destination_.c_str()) != 0) {
        fail(errno);
    }
    temporary_.clear();
    syncFolderOf(destination_);
}

void AtomicFile::fail(int error) const {
    throw Error{{"Cannot write %1: %2."_tr, target_.string(), std::generic_category().message(error)}};
}

void writeFileAtomically(const std::filesystem::path& target, std::string_view bytes) {
    AtomicFile file{target};
    file.write(bytes);
    file.commit();
}

}  // namespace jostle
