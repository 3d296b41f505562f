// The processor time and peak memory of saving a scene, and of loading and validating it, at several sizes.
//   loading_benchmark [BODIES...]

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/geometry/random.hpp"
#include "core/io/scene/scene_file.hpp"

namespace jostle {
namespace {

/// Turned and moving boxes on a grid, with numbers of full length.
Scene sceneOf(int bodies) {
    constexpr int kSide = 50;
    Random random{1};
    const auto jitter = [&random] { return Vec3{random.uniform(), random.uniform(), random.uniform()}; };
    Scene scene;
    for (int index = 0; index < bodies; ++index) {
        const Eigen::Vector3i cell{index % kSide, index / kSide % kSide, 1 + index / (kSide * kSide)};
        Body& body = scene.add(Body{.shape = BoxShape{Vec3::Constant(0.5) + jitter() / 2}});
        body.name = fmt::format("box {}", index);
        body.position = 2 * cell.cast<double>() + jitter() / 5;
        body.orientation = Eigen::AngleAxisd{random.uniform(0, kPi), jitter().normalized()};
        body.velocity = jitter();
        body.mass = random.uniform(1, 10);
    }
    return scene;
}

/// In a process of its own, so that the peak of memory is that of this work alone.
std::string costOf(const std::function<void()>& work) {
    const pid_t child = ::fork();
    if (child == 0) {
        work();
        ::_exit(0);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || ::wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error{"The measured process failed."};
    }
    const auto milliseconds = [](const timeval& time) { return time.tv_sec * 1000 + time.tv_usec / 1000; };
    return fmt::format("{:6} ms {:5} MiB", milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
                       usage.ru_maxrss / 1024);
}

void measure(int bodies) {
    const auto file = std::filesystem::temp_directory_path() / fmt::format("jostle-loading-{}.jostle", ::getpid());
    const std::string saving = costOf([&] { saveScene(sceneOf(bodies), file); });
    const std::string loading = costOf([&] { loadScene(file); });
    fmt::print("{:8} bodies, {:6} KiB   load {}   make and save {}\n", bodies, std::filesystem::file_size(file) / 1024,
               loading, saving);
    std::filesystem::remove(file);
}

}  // namespace
}  // namespace jostle

int main(int count, char** words) {
    std::vector<std::string> sizes{words + 1, words + count};
    if (sizes.empty()) {
        sizes = {"10000", "100000"};
    }
    for (const std::string& size : sizes) {
        jostle::measure(std::stoi(size));
    }
}
