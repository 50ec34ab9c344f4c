#include "core/linear/detail/growing_fit.h"

#include <algorithm>

namespace sentei::detail {
namespace {

/// Fills in the subsets that add columns from `first` on to those of `bits`. `left.front()` holds what those
/// leave of the columns and, last, of the target; the rest of `left` is room for the larger subsets.
void listEveryRss(std::span<Matrix> left, std::size_t bits, int first, std::vector<double>& list) {
    Matrix& here = left.front();
    const auto target = static_cast<int>(here.cols()) - 1;
    list[bits] = here.col(target).squaredNorm();
    for (int column = first; column < target; ++column) {
        auto direction = here.col(column);
        const double length = direction.norm();
        direction *= length > spanTolerance ? 1 / length : 0;
        for (int later = column + 1; later <= target; ++later) {
            left[1].col(later) = here.col(later) - direction.dot(here.col(later)) * direction;
        }
        listEveryRss(left.subspan(1), bits | (std::size_t{1} << column), column + 1, list);
    }
}

} // namespace

std::vector<double> rssOfEverySubset(const Quadratic& loss) {
    Matrix whole(loss.x.rows(), loss.x.cols() + 1);
    whole << loss.x, loss.y;
    std::vector<Matrix> left(loss.columnCount() + 1, whole);
    std::vector<double> list(std::size_t{1} << loss.columnCount());
    listEveryRss(left, 0, 0, list);
    return list;
}

GrowingFit::GrowingFit(const Quadratic& loss)
    : loss_(loss), basis_(loss.x.rows(), std::min(loss.x.rows(), loss.x.cols())),
      triangle_(Matrix::Zero(basis_.cols(), basis_.cols())), coordinates_(basis_.cols()),
      residuals_(loss.x.rows(), basis_.cols() + 1) {
    residuals_.col(0) = loss.y;
}

bool GrowingFit::add(int column) {
    const int place = size();
    if (place == basis_.cols()) {
        return false;
    }
    auto direction = basis_.col(place);
    direction = loss_.x.col(column);
    for (int earlier = 0; earlier < place; ++earlier) {
        triangle_(earlier, place) = basis_.col(earlier).dot(direction);
        direction -= triangle_(earlier, place) * basis_.col(earlier);
    }
    const double length = direction.norm();
    if (length <= spanTolerance) {
        return false;
    }
    direction /= length;
    triangle_(place, place) = length;
    coordinates_[place] = direction.dot(residuals_.col(place));
    residuals_.col(place + 1) = residuals_.col(place) - coordinates_[place] * direction;
    columns_.push_back(column);
    return true;
}

void GrowingFit::moveTo(std::span<const int> columns) {
    std::vector<char> isLacking(loss_.columnCount());
    for (const int column : columns) {
        isLacking[column] = 1;
    }
    auto kept = columns_.begin();
    for (; kept != columns_.end() && isLacking[*kept]; ++kept) {
        isLacking[*kept] = 0;
    }
    columns_.erase(kept, columns_.end());
    for (const int column : columns) {
        if (isLacking[column]) {
            add(column);
        }
    }
}

Vector GrowingFit::weights() const {
    Vector left = coordinates();
    Vector weights = Vector::Zero(loss_.columnCount());
    for (int place = size() - 1; place >= 0; --place) {
        const double weight = left[place] / triangle_(place, place);
        left.head(place) -= weight * triangle_.col(place).head(place);
        weights[columns_[place]] = weight;
    }
    return weights;
}

} // namespace sentei::detail
