#pragma once

#include <QObject>
#include <QThreadPool>
#include <memory>
#include <vector>

#include "core/scene/problem.hpp"

namespace jostle {

struct Scene;

/// Keeps the problems of the newest scene that it was given. A big scene is examined on another thread.
class ProblemFinder : public QObject {
    Q_OBJECT

public:
    explicit ProblemFinder(QObject* parent = nullptr);

    const std::vector<Problem>& problems() const { return problems_; }
    void examine(const std::shared_ptr<const Scene>& scene);
    void forget();

signals:
    void changed();

private:
    void take(std::vector<Problem> problems);

    std::vector<Problem> problems_;
    std::uint64_t newest_request_{0};
    QThreadPool pool_;  ///< Last, so that it waits for its work while the rest still stands.
};

}  // namespace jostle
