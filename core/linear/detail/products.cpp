#include "core/linear/detail/products.h"

#include "core/data/detail/wide_vectors.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace sentei::detail {
namespace {

/// Nine sums and their operands just fill the sixteen vector registers.
constexpr int tileSize = 3;
/// So many columns of B stay in the cache while those of A pass.
constexpr Eigen::Index panelColumns = 48;

template <typename Lanes>
void loadLanes(Lanes& lanes, const double* cells) {
    std::memcpy(&lanes, cells, sizeof(Lanes));
}

void loadLanes(PortableLanes& lanes, const double* cells) {
    lanes = PortableLanes::Map(cells);
}

template <typename Lanes>
double sumOfLanes(const Lanes& lanes) {
    return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
}

/// The dot product of each of `a` with each of `b`, the latter changing fastest. Clang would not
/// otherwise inline it, and so not use AVX2 in it.
template <typename Lanes, std::size_t Height, std::size_t Width>
EIGEN_ALWAYS_INLINE std::array<double, Height * Width> tileOfDots(const std::array<const double*, Height>& a,
                                                                  const std::array<const double*, Width>& b,
                                                                  Eigen::Index count) {
    std::array<Lanes, Height * Width> sums;
    sums.fill(Lanes{0.0, 0.0, 0.0, 0.0});
    Eigen::Index index = 0;
    for (; index + laneCount <= count; index += laneCount) {
        for (std::size_t row = 0; row < Height; ++row) {
            Lanes left;
            loadLanes(left, a[row] + index);
            for (std::size_t column = 0; column < Width; ++column) {
                Lanes right;
                loadLanes(right, b[column] + index);
                sums[row * Width + column] += left * right;
            }
        }
    }
    std::array<double, Height * Width> dots{};
    for (std::size_t cell = 0; cell < dots.size(); ++cell) {
        dots[cell] = sumOfLanes(sums[cell]);
    }
    for (; index < count; ++index) {
        for (std::size_t cell = 0; cell < dots.size(); ++cell) {
            dots[cell] += a[cell / Width][index] * b[cell % Width][index];
        }
    }
    return dots;
}

/// From `first` on. The last column stands in for any past the end.
template <std::size_t Count>
std::array<const double*, Count> columnsFrom(const MatrixView& matrix, Eigen::Index first) {
    std::array<const double*, Count> columns{};
    for (std::size_t step = 0; step < Count; ++step) {
        const Eigen::Index column = std::min<Eigen::Index>(first + step, matrix.cols() - 1);
        columns[step] = matrix.data() + column * matrix.outerStride();
    }
    return columns;
}

template <typename Lanes>
EIGEN_ALWAYS_INLINE void addTile(Eigen::Ref<Matrix>& sum, double factor, const MatrixView& a,
                                 const MatrixView& b, Eigen::Index top, Eigen::Index left) {
    const auto dots =
        tileOfDots<Lanes>(columnsFrom<tileSize>(a, top), columnsFrom<tileSize>(b, left), a.rows());
    for (int column = 0; column < tileSize; ++column) {
        for (int row = 0; row < tileSize; ++row) {
            if (top + row < a.cols() && left + column < b.cols()) {
                sum(top + row, left + column) += factor * dots[row * tileSize + column];
            }
        }
    }
}

void addTiles(Eigen::Ref<Matrix>& sum, double factor, const MatrixView& a, const MatrixView& b,
              bool isUpperOnly) {
    onWideVectors([&]<typename Lanes>(std::type_identity<Lanes>) {
        for (Eigen::Index first = 0; first < b.cols(); first += panelColumns) {
            const Eigen::Index end = std::min(first + panelColumns, b.cols());
            for (Eigen::Index top = 0; top < a.cols(); top += tileSize) {
                for (auto left = isUpperOnly ? std::max(first, top) : first; left < end; left += tileSize) {
                    addTile<Lanes>(sum, factor, a, b, top, left);
                }
            }
        }
    });
}

} // namespace

double longDotProduct(const double* a, const double* b, Eigen::Index count) {
    return onWideVectors([=]<typename Lanes>(std::type_identity<Lanes>) {
        // Four sums at once, so that no addition waits for the last.
        std::array<Lanes, 4> sums;
        sums.fill(Lanes{0.0, 0.0, 0.0, 0.0});
        Eigen::Index index = 0;
        const auto addNext = [&](Lanes& sum) {
            Lanes left;
            Lanes right;
            loadLanes(left, a + index);
            loadLanes(right, b + index);
            sum += left * right;
            index += laneCount;
        };
        while (index + std::ssize(sums) * laneCount <= count) {
            for (Lanes& sum : sums) {
                addNext(sum);
            }
        }
        while (index + laneCount <= count) {
            addNext(sums[0]);
        }
        const Lanes all = (sums[0] + sums[1]) + (sums[2] + sums[3]);
        double total = sumOfLanes(all);
        for (; index < count; ++index) {
            total += a[index] * b[index];
        }
        return total;
    });
}

void addLongMultiple(double* target, double factor, const double* source, Eigen::Index count) {
    onWideVectors([=](auto) {
        for (Eigen::Index index = 0; index < count; ++index) {
            target[index] += factor * source[index];
        }
    });
}

Vector product(const MatrixView& a, const VectorView& v) {
    Vector result = Vector::Zero(a.rows());
    // Four columns at once load and store the sums a quarter as often.
    std::array<const double*, 4> columns{};
    std::array<double, 4> factors{};
    std::size_t held = 0;
    for (Eigen::Index column = 0; column < a.cols(); ++column) {
        columns[held] = a.col(column).data();
        factors[held] = v[column];
        held += v[column] != 0 ? 1 : 0;
        if (held < columns.size()) {
            continue;
        }
        onWideVectors([columns, factors, sums = result.data(), count = a.rows()](auto) {
            const auto [p, q, r, s] = factors;
            for (Eigen::Index row = 0; row < count; ++row) {
                sums[row] +=
                    (p * columns[0][row] + q * columns[1][row]) + (r * columns[2][row] + s * columns[3][row]);
            }
        });
        held = 0;
    }
    for (std::size_t index = 0; index < held; ++index) {
        addMultiple(result.data(), factors[index], columns[index], a.rows());
    }
    return result;
}

Vector transposedProduct(const MatrixView& a, const VectorView& v) {
    constexpr int columnsAtOnce = 4;
    Vector result(a.cols());
    onWideVectors([&]<typename Lanes>(std::type_identity<Lanes>) {
        for (Eigen::Index first = 0; first < a.cols(); first += columnsAtOnce) {
            const auto dots =
                tileOfDots<Lanes>(std::array{v.data()}, columnsFrom<columnsAtOnce>(a, first), a.rows());
            std::copy_n(dots.begin(), std::min<Eigen::Index>(columnsAtOnce, a.cols() - first),
                        &result[first]);
        }
    });
    return result;
}

Vector symmetricProduct(const MatrixView& a, const VectorView& v) {
    constexpr Eigen::Index columnsAtOnce = 12;
    Vector result(a.rows());
    for (Eigen::Index first = 0; first < a.cols(); first += columnsAtOnce) {
        const Eigen::Index count = std::min(columnsAtOnce, a.cols() - first);
        result.segment(first, count) =
            transposedProduct(a.block(0, first, first + count, count), v.head(first + count));
        result.head(first) += product(a.block(0, first, first, count), v.segment(first, count));
    }
    return result;
}

void addProducts(Eigen::Ref<Matrix> sum, double factor, const MatrixView& a, const MatrixView& b) {
    addTiles(sum, factor, a, b, false);
}

void addCrossProducts(Matrix& gram, const MatrixView& rows) {
    Eigen::Ref<Matrix> sum = gram;
    addTiles(sum, 1, rows, rows, true);
}

} // namespace sentei::detail
