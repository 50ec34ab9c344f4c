#include "core/tree/averaging.h"

#include "core/data/random.h"

#include <algorithm>
#include <numeric>

namespace sentei {

double varianceOfAverage(double rho, double memberVariance, double members) {
    return rho * memberVariance + (1 - rho) * memberVariance / members;
}

MemberPredictions predictionsByTree(const Forest& forest, const Table& points) {
    MemberPredictions predictions(forest.size());
    for (int tree = 0; tree < forest.size(); ++tree) {
        predictions[tree] = forest.predictByTree(points, tree);
    }
    return predictions;
}

MemberPredictions bootstrappedMeans(const Table& table, int members, std::uint64_t seed) {
    const auto rowCount = static_cast<int>(table.rowCount());
    Random random(seed);
    MemberPredictions means(members);
    for (std::vector<double>& member : means) {
        std::vector<double> copies(rowCount);
        for (int draw = 0; draw < rowCount; ++draw) {
            ++copies[random.below(rowCount)];
        }
        for (const Column& column : table.columns) {
            member.push_back(std::inner_product(copies.begin(), copies.end(), column.values.begin(), 0.0) /
                             rowCount);
        }
    }
    return means;
}

std::vector<double> tallyVotes(std::span<const std::vector<double>> members, int classCount) {
    if (classCount > 2) {
        detail::Ballot ballot(members.front().size(), classCount);
        for (const std::vector<double>& votes : members) {
            ballot.addAll(votes);
        }
        return ballot.results();
    }
    const double share = 1 / static_cast<double>(members.size());
    std::vector<double> means(members.front().size());
    for (const std::vector<double>& votes : members) {
        std::ranges::transform(means, votes, means.begin(),
                               [share](double sum, double vote) { return sum + share * vote; });
    }
    return means;
}

// Welford's updates, along the members and across the training sets.
void AveragingSpread::add(const MemberPredictions& predictions) {
    const std::size_t pointCount = predictions.front().size();
    const double pointShare = 1.0 / static_cast<double>(pointCount);
    means_.resize(predictions.size(), std::vector<double>(pointCount));
    squares_.resize(predictions.size());
    ++trainingSets_;
    for (std::size_t point = 0; point < pointCount; ++point) {
        double average = 0;
        for (int member = 0; member < members(); ++member) {
            const double prediction = predictions[member][point];
            const double step = prediction - average;
            average += step / (member + 1);
            within_ += pointShare * step * (prediction - average) / (members() - 1);

            double& mean = means_[member][point];
            const double shift = average - mean;
            mean += shift / trainingSets_;
            squares_[member] += pointShare * shift * (average - mean);
        }
    }
}

double AveragingSpread::varianceOfFirst(int members) const {
    return squares_.at(members - 1) / (trainingSets_ - 1);
}

} // namespace sentei
