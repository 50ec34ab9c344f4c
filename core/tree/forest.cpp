#include "core/tree/forest.h"

#include "core/data/cancelled.h"
#include "core/data/parallel_for.h"
#include "core/data/random.h"
#include "core/tree/detail/counting_grower.h"
#include "core/tree/detail/grower.h"
#include "core/tree/mean_loss.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

namespace sentei {
namespace {

/// Tree i draws its rows and its columns from these streams plus i, far from those of data and folds.
constexpr std::uint64_t firstBootstrapStream = 1ULL << 32U;
constexpr std::uint64_t firstColumnStream = 2ULL << 32U;

int columnsToDraw(const Sample& sample, std::optional<int> asked) {
    const auto p = static_cast<int>(sample.features.columns.size());
    const int usual = sample.target.isCategory() ? static_cast<int>(std::sqrt(p)) : p / 3;
    return std::min(std::max(asked.value_or(usual), 1), p);
}

std::vector<int> rowsNotDrawn(std::span<const int> drawn) {
    std::vector<char> isDrawn(drawn.size());
    for (const int row : drawn) {
        isDrawn[row] = 1;
    }
    std::vector<int> rows = detail::rowsFrom(0, static_cast<int>(drawn.size()));
    std::erase_if(rows, [&](int row) { return isDrawn[row] != 0; });
    return rows;
}

} // namespace

/// A tree that has yet to cast its out-of-bag votes.
struct Forest::Seedling {
    Member member;
    std::vector<int> outOfBagRows;
    std::vector<double> predictions;
};

Forest::Forest(Sample sample, const ForestOptions& options, const std::stop_token& stop)
    : training_(std::make_shared<detail::SortedSample>(std::move(sample), stop)),
      columnsPerSplit_(columnsToDraw(training_->sample, options.columnsPerSplit)),
      minLeaf_(options.minLeaf.value_or(classCount() > 0 ? 1 : 5)), seed_(options.seed),
      outOfBag_(training_->sample.rowCount(), classCount()) {
    const Table& features = training_->sample.features;
    const SortedColumns& sorted = training_->sorted;
    if (!detail::ranksAreQuicker(features, sorted, columnsPerSplit_)) {
        return;
    }
    if (classCount() == 2 && detail::ValueCodes::canHold(features, sorted)) {
        codes_ = std::make_shared<detail::ValueCodes>(features, sorted);
    } else {
        ranks_ = std::make_shared<detail::RankTable>(sorted);
    }
}

void Forest::growTo(int trees, const std::stop_token& stop) {
    // Trees grow in any order but vote in turn, and only one batch's votes wait in memory.
    constexpr int batchSize = 64;
    while (size() < trees) {
        std::vector<Seedling> batch(std::min(batchSize, trees - size()));
        parallelFor(static_cast<int>(batch.size()),
                    [&](int place) { batch[place] = raise(size() + place, stop); });
        for (Seedling& seedling : batch) {
            for (std::size_t i = 0; i < seedling.outOfBagRows.size(); ++i) {
                outOfBag_.add(seedling.outOfBagRows[i], seedling.predictions[i]);
            }
            outOfBagErrors_.push_back(
                static_cast<double>(meanLoss(training_->sample.target, outOfBag_.results())));
            members_.push_back(std::move(seedling.member));
        }
    }
}

Forest::Seedling Forest::raise(int index, const std::stop_token& stop) const {
    const Table& features = training_->sample.features;
    const std::vector<int> drawn = bootstrapRows(index);
    const Tree grown = growOn(drawn, index, stop);
    Seedling seedling{.member = {.tree = detail::CompactTree(grown),
                                 .fallByColumn = std::vector<double>(features.columns.size())},
                      .outOfBagRows = rowsNotDrawn(drawn)};
    detail::addFalls(grown, grown.unit, seedling.member.fallByColumn);
    seedling.predictions = seedling.member.tree.predict(features, seedling.outOfBagRows);
    return seedling;
}

std::vector<int> Forest::bootstrapRows(int index) const {
    const auto rowCount = static_cast<int>(training_->sample.rowCount());
    Random random(seed_, firstBootstrapStream + index);
    std::vector<int> copies(rowCount);
    for (int draw = 0; draw < rowCount; ++draw) {
        ++copies[random.below(rowCount)];
    }
    // Place p holds the row after all those whose copies end by p. Unlike filling in turn, this never
    // branches.
    std::partial_sum(copies.begin(), copies.end(), copies.begin());
    std::vector<int> rows(rowCount + 1);
    for (const int end : copies) {
        ++rows[end];
    }
    rows.pop_back();
    std::partial_sum(rows.begin(), rows.end(), rows.begin());
    return rows;
}

Tree Forest::tree(int index, const std::stop_token& stop) const {
    return growOn(bootstrapRows(index), index, stop);
}

Tree Forest::growOn(std::span<const int> drawn, int index, const std::stop_token& stop) const {
    throwIfStopped(stop);
    const Sample& sample = training_->sample;
    Random random(seed_, firstColumnStream + index);
    detail::ColumnDraws draws(training_->sorted.count(), columnsPerSplit_, random);
    if (codes_) {
        return detail::CountingGrower(*codes_, sample.target, drawn, minLeaf_).grow(std::move(draws), stop);
    }
    return detail::Grower(sample.features, training_->sorted, sample.target, drawn, {.minLeaf = minLeaf_},
                          detail::PredictsFor::OwnTable)
        .growAtRandom(std::move(draws), ranks_.get(), stop);
}

std::vector<double> Forest::votes(const Table& features, int row) const {
    std::vector<double> votes;
    votes.reserve(members_.size());
    for (const Member& member : members_) {
        votes.push_back(member.tree.predict(features, std::array{row}).front());
    }
    return votes;
}

std::vector<double> Forest::predictByTree(const Table& features, int index) const {
    return members_.at(index).tree.predict(features,
                                           detail::rowsFrom(0, static_cast<int>(features.rowCount())));
}

std::vector<double> Forest::predict(const Table& features, int trees, const std::stop_token& stop) const {
    std::vector<double> predictions(features.rowCount());
    const auto predictBlock = [&](std::span<const int> rows) {
        detail::Ballot ballot(rows.size(), classCount());
        for (int index = 0; index < trees; ++index) {
            ballot.addAll(members_.at(index).tree.predict(features, rows));
        }
        std::ranges::copy(ballot.results(), predictions.begin() + rows.front());
    };
    detail::forRowBlocks(predictions.size(), predictBlock, stop);
    return predictions;
}

std::vector<double> Forest::errors(const Sample& test, const std::stop_token& stop) const {
    RunningErrors running;
    extendErrors(running, test, stop);
    return std::move(running.errors);
}

void Forest::extendErrors(RunningErrors& running, const Sample& test, const std::stop_token& stop) const {
    detail::Ballot& ballot =
        running.ballot ? *running.ballot : running.ballot.emplace(test.rowCount(), classCount());
    for (auto index = static_cast<int>(running.errors.size()); index < size(); ++index) {
        throwIfStopped(stop);
        ballot.addAll(predictByTree(test.features, index));
        running.errors.push_back(static_cast<double>(meanLoss(test.target, ballot.results())));
    }
}

std::vector<double> Forest::importance(int trees) const {
    std::vector<double> falls(training_->sample.features.columns.size());
    for (int index = 0; index < trees; ++index) {
        std::ranges::transform(falls, members_.at(index).fallByColumn, falls.begin(), std::plus());
    }
    return detail::sharesOf(std::move(falls));
}

} // namespace sentei
