#include "widgets/document/problem_finder.hpp"

#include <utility>

#include "core/scene/scene.hpp"
#include "core/scene/validation.hpp"

namespace jostle {
namespace {

/// Up to here, looking takes less than a frame, and the marks never lag behind the edit.
constexpr std::size_t kMostItemsInline = 100;

std::size_t itemCount(const Scene& scene) {
    return std::apply([](const auto&... lists) { return (lists.size() + ...); }, scene.lists());
}

}  // namespace

ProblemFinder::ProblemFinder(QObject* parent) : QObject{parent} {
    pool_.setMaxThreadCount(1);
}

void ProblemFinder::examine(const std::shared_ptr<const Scene>& scene) {
    const std::uint64_t request = ++newest_request_;
    pool_.clear();
    if (itemCount(*scene) <= kMostItemsInline) {
        take(problemsOf(*scene));
        return;
    }
    pool_.start([this, scene, request] {
        QMetaObject::invokeMethod(this, [this, request, found = problemsOf(*scene)]() mutable {
            if (request == newest_request_) {
                take(std::move(found));
            }
        });
    });
}

void ProblemFinder::forget() {
    ++newest_request_;
    take({});
}

void ProblemFinder::take(std::vector<Problem> problems) {
    if (problems != problems_) {
        problems_ = std::move(problems);
        emit changed();
    }
}

}  // namespace jostle
