#pragma once

#include "core/tree/forest.h"

// What averaging does to variance (ESL 15.2 and 15.4.1).

namespace sentei {

/// ρσ² + (1 − ρ)σ²/B: the variance of the mean of B members that each have variance σ² and correlate by ρ.
double varianceOfAverage(double rho, double memberVariance, double members);

/// By member, then by point.
using MemberPredictions = std::vector<std::vector<double>>;

/// Every tree's predictions for the rows of `points`.
MemberPredictions predictionsByTree(const Forest& forest, const Table& points);
/// The mean of each column in each of `members` bootstrap samples of the rows.
MemberPredictions bootstrappedMeans(const Table& table, int members, std::uint64_t seed);

/// At each point the members' mean, which for two classes is the second's share of the vote; for more
/// classes, the one with most votes. Needs a member.
std::vector<double> tallyVotes(std::span<const std::vector<double>> members, int classCount);

/// How predictions at fixed points vary across fresh training sets. Variances and covariances are averaged
/// over the points. Every result needs two training sets and two members.
class AveragingSpread {
public:
    /// The members fitted to one more training set; always as many, at the same points.
    void add(const MemberPredictions& predictions);

    int trainingSets() const { return trainingSets_; }
    int members() const { return static_cast<int>(squares_.size()); }

    /// The variance, as measured, of the mean of the first so many members.
    double varianceOfFirst(int members) const;
    /// σ²: the variance of one member.
    double memberVariance() const { return floor() + withinSets(); }
    /// ρσ²: the covariance of two members on the same training set, which no averaging removes.
    double floor() const { return varianceOfFirst(members()) - withinSets() / members(); }
    double rho() const { return floor() / memberVariance(); }

private:
    /// (1 − ρ)σ²: the variance among the members of one training set.
    double withinSets() const { return within_ / trainingSets_; }

    int trainingSets_ = 0;
    /// Entry b is for the average of b + 1 members: its mean at each point, and its squared deviations.
    std::vector<std::vector<double>> means_;
    std::vector<double> squares_;
    double within_ = 0;
};

} // namespace sentei
