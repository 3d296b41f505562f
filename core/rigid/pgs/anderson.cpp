#include "core/rigid/pgs/anderson.hpp"

#include <algorithm>
#include <cmath>

#include <Eigen/Cholesky>

namespace jostle::rigid {
namespace {

/// Relative. Keeps γ bounded where the remembered differences nearly repeat each other.
constexpr double kDamping = 1e-9;

}  // namespace

void Anderson::start(std::span<Row> rows, std::span<const ScalarPgs::Row> scalar_rows) {
    places_.clear();
    std::vector<double> weights;
    for (Row& row : rows) {
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            if (row.target[lane] != kIdleTarget) {
                places_.insert(places_.end(), {&row.impulse.x[lane], &row.impulse.y[lane], &row.impulse.z[lane]});
                weights.insert(weights.end(), 3, std::sqrt(row.w_nn[lane]));
            }
        }
    }
    for (const ScalarPgs::Row& row : scalar_rows) {
        places_.push_back(row.impulse);
        weights.push_back(std::sqrt(row.w));
    }
    weights_ = Eigen::VectorXd::Map(weights.data(), std::ssize(weights));
    change_differences_.resize(weights_.size(), kDepth);
    end_differences_.resize(weights_.size(), kDepth);
    read(start_);
    sweeps_ = 0;
}

bool Anderson::extrapolate() {
    end_.swap(last_end_);
    change_.swap(last_change_);
    read(end_);
    change_ = weights_.cwiseProduct(end_ - start_);
    start_ = end_;
    if (sweeps_ > 0 && change_.squaredNorm() >= last_change_.squaredNorm()) {
        sweeps_ = 0;
    }
    if (sweeps_++ == 0) {
        products_.setZero();
        return false;
    }

    const int newest = (sweeps_ - 2) % kDepth;
    const int count = std::min(sweeps_ - 1, kDepth);
    change_differences_.col(newest) = change_ - last_change_;
    end_differences_.col(newest) = end_ - last_end_;
    Mix overlaps = Mix::Zero();
    for (int column = 0; column < count; ++column) {
        const auto difference = change_differences_.col(column);
        products_(newest, column) = products_(column, newest) = difference.dot(change_differences_.col(newest));
        overlaps[column] = difference.dot(change_);
    }
    Products system = products_;
    system.diagonal() += kDamping * (products_.diagonal() + Mix::Constant(change_.squaredNorm()));
    const Mix mix = system.llt().solve(overlaps);
    if (!mix.allFinite()) {
        return false;
    }
    for (int column = 0; column < count; ++column) {
        start_ -= mix[column] * end_differences_.col(column);
    }
    for (std::size_t index = 0; index < places_.size(); ++index) {
        *places_[index] = start_[static_cast<Eigen::Index>(index)];
    }
    return true;
}

void Anderson::read(Eigen::VectorXd& impulses) const {
    impulses.resize(std::ssize(places_));
    for (std::size_t index = 0; index < places_.size(); ++index) {
        impulses[index] = *places_[index];
    }
}

}  // namespace jostle::rigid
