#include "core/additive/mars.h"

#include "core/data/cancelled.h"
#include "core/data/moments.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>

namespace sentei {
namespace {

/// A column is new to a span if more than this share of its sum of squares lies outside it.
constexpr double leastNewShare = 1e-9;

/// Least squares on columns that come one at a time, by Gram–Schmidt: they are QR.
class GrowingFit {
public:
    explicit GrowingFit(Eigen::VectorXd y) : residuals_(std::move(y)) {}

    /// False, and nothing changes, if the others already span it.
    bool add(Eigen::VectorXd column) {
        const double whole = column.squaredNorm();
        Eigen::VectorXd coordinates = Eigen::VectorXd::Zero(size() + 1);
        // The second pass removes what rounding left of the first.
        for (int pass = 0; pass < 2; ++pass) {
            for (int index = 0; index < size(); ++index) {
                const double along = q_[index].dot(column);
                coordinates[index] += along;
                column -= along * q_[index];
            }
        }
        if (!(column.squaredNorm() > leastNewShare * whole)) {
            return false;
        }
        coordinates[size()] = column.norm();
        r_.push_back(std::move(coordinates));
        q_.push_back(column.normalized());
        explained_.push_back(q_.back().dot(residuals_));
        residuals_ -= explained_.back() * q_.back();
        return true;
    }

    int size() const { return static_cast<int>(q_.size()); }
    const Eigen::VectorXd& direction(int index) const { return q_[index]; }
    const Eigen::VectorXd& residuals() const { return residuals_; }
    double rss() const { return residuals_.squaredNorm(); }

    /// The fit on some of the columns, whose RSS is what dropping the rest adds. It works within Q, so its
    /// cost does not depend on the rows.
    GrowingFit on(std::span<const int> columns) const {
        GrowingFit fit(Eigen::Map<const Eigen::VectorXd>(explained_.data(), size()));
        for (const int index : columns) {
            Eigen::VectorXd column = Eigen::VectorXd::Zero(size());
            column.head(index + 1) = r_[index];
            fit.add(std::move(column));
        }
        return fit;
    }

    std::vector<double> weights() const {
        std::vector<double> solved = explained_;
        for (int column = size() - 1; column >= 0; --column) {
            solved[column] /= r_[column][column];
            for (int above = 0; above < column; ++above) {
                solved[above] -= r_[column][above] * solved[column];
            }
        }
        return solved;
    }

    /// What the RSS gains if one column is dropped: its weight², over the square of its row of R⁻¹.
    std::vector<double> costsOfDropping() const {
        std::vector<double> costs = weights();
        for (int row = 0; row < size(); ++row) {
            Eigen::VectorXd inverse = Eigen::VectorXd::Unit(size(), row);
            for (int column = row; column < size(); ++column) {
                inverse[column] -= r_[column].head(column).dot(inverse.head(column));
                inverse[column] /= r_[column][column];
            }
            costs[row] *= costs[row] / inverse.squaredNorm();
        }
        return costs;
    }

private:
    std::vector<Eigen::VectorXd> q_;
    std::vector<Eigen::VectorXd> r_;
    /// Qᵀy.
    std::vector<double> explained_;
    Eigen::VectorXd residuals_;
};

double hingeProduct(const MarsTerm& term, const Table& features, std::size_t row) {
    double product = 1;
    for (const Hinge& hinge : term.hinges) {
        product *= hinge.at(features.columns[hinge.column].values[row]);
    }
    return product;
}

double spreadOrOne(std::span<const double> values) {
    const double spread = deviation(values);
    return spread > 0 ? spread : 1;
}

/// Builds the terms. Columns and target are divided by their deviations, so no choice depends on their scale.
class ForwardPass {
public:
    ForwardPass(const Sample& sample, const MarsOptions& options)
        : features_(sample.features), options_(options), fit_(standardised(sample.target.values)) {
        for (const Column& column : features_.columns) {
            x_.push_back(standardised(column.values));
            std::vector<int>& order = falling_.emplace_back(sample.rowCount());
            std::iota(order.begin(), order.end(), 0);
            std::ranges::stable_sort(order, std::greater(), [&](int row) { return column.values[row]; });
        }
        add({}, Eigen::VectorXd::Ones(std::ssize(sample.target.values)));
    }

    void run(const std::stop_token& stop) {
        const double leastFall = std::max(options_.leastGain, leastNewShare) * fit_.rss();
        for (int terms = 3; terms <= options_.mostTerms; terms += 2) {
            const Pair best = bestPair(stop);
            if (!(best.fall > leastFall)) {
                return;
            }
            // Where the column is in the model already, its second hinge adds nothing and is left out.
            const Eigen::VectorXd beyond = x_[best.column].array() - x_[best.column][best.row];
            for (const double sign : {1.0, -1.0}) {
                MarsTerm term = terms_[best.parent];
                term.hinges.push_back(
                    {best.column, features_.columns[best.column].values[best.row], sign > 0});
                add(std::move(term), values_[best.parent].cwiseProduct((sign * beyond).cwiseMax(0.0)));
            }
        }
    }

    const GrowingFit& fit() const { return fit_; }
    const std::vector<MarsTerm>& terms() const { return terms_; }

private:
    struct Pair {
        double fall = 0;
        int parent = 0;
        int column = 0;
        /// The row whose value is the knot.
        int row = 0;
    };

    static Eigen::VectorXd standardised(const std::vector<double>& values) {
        return (Eigen::Map<const Eigen::VectorXd>(values.data(), std::ssize(values)).array() - mean(values)) /
               spreadOrOne(values);
    }

    void add(MarsTerm term, Eigen::VectorXd values) {
        if (fit_.add(values)) {
            terms_.push_back(std::move(term));
            values_.push_back(std::move(values));
        }
    }

    Pair bestPair(const std::stop_token& stop) const {
        Pair best;
        for (int parent = 0; parent < std::ssize(terms_); ++parent) {
            const std::vector<Hinge>& hinges = terms_[parent].hinges;
            for (int column = 0; column < std::ssize(x_) && std::ssize(hinges) < options_.degree; ++column) {
                throwIfStopped(stop);
                if (std::ranges::find(hinges, column, &Hinge::column) == hinges.end()) {
                    improve(best, parent, column);
                }
            }
        }
        return best;
    }

    /// With its parent b, a pair spans the same as b·x and c = b·(x − t)₊. As t falls, c's products with
    /// itself, the residuals and Q change by running sums, so a knot costs one step for each term.
    void improve(Pair& best, int parent, int column) const {
        const Eigen::VectorXd& b = values_[parent];
        const Eigen::VectorXd& x = x_[column];
        GrowingFit withLine = fit_;
        withLine.add(b.cwiseProduct(x));
        const double lineFall = fit_.rss() - withLine.rss();
        std::vector<int> rows = falling_[column];
        std::erase_if(rows, [&](int row) { return b[row] == 0; });

        // The last entry of each is for the residuals.
        const int count = withLine.size();
        Eigen::VectorXd slopes = Eigen::VectorXd::Zero(count + 1);
        Eigen::VectorXd products = slopes;
        double parentSquares = 0;
        double withParent = 0;
        double squares = 0;
        for (int above = 1; above + options_.endRows < std::ssize(rows); ++above) {
            const int last = rows[above - 1];
            for (int index = 0; index < count; ++index) {
                slopes[index] += b[last] * withLine.direction(index)[last];
            }
            slopes[count] += b[last] * withLine.residuals()[last];
            parentSquares += b[last] * b[last];
            const double step = x[last] - x[rows[above]];
            products += step * slopes;
            squares += step * (2 * withParent + step * parentSquares);
            withParent += step * parentSquares;

            const double outside = squares - products.head(count).squaredNorm();
            const double fall =
                lineFall +
                (outside > leastNewShare * squares ? products[count] * products[count] / outside : 0);
            if (step > 0 && above >= options_.endRows && fall > best.fall * (1 + leastNewShare)) {
                best = {fall, parent, column, rows[above]};
            }
        }
    }

    const Table& features_;
    MarsOptions options_;
    GrowingFit fit_;
    std::vector<Eigen::VectorXd> x_;
    /// For each column, the rows by falling value.
    std::vector<std::vector<int>> falling_;
    std::vector<MarsTerm> terms_;
    std::vector<Eigen::VectorXd> values_;
};

/// The first, the constant, always stays.
std::vector<int> withoutWeakestTerm(const GrowingFit& fit, std::vector<int> terms) {
    const std::vector<double> costs = fit.on(terms).costsOfDropping();
    terms.erase(terms.begin() + (std::min_element(costs.begin() + 1, costs.end()) - costs.begin()));
    return terms;
}

} // namespace

double Hinge::at(double x) const {
    return std::max(rises ? x - knot : knot - x, 0.0);
}

std::vector<double> Mars::predict(const Table& features) const {
    std::vector<double> predictions(features.rowCount());
    for (const MarsTerm& term : terms) {
        for (std::size_t row = 0; row < predictions.size(); ++row) {
            predictions[row] += term.weight * hingeProduct(term, features, row);
        }
    }
    return predictions;
}

Mars fitMars(const Sample& sample, const MarsOptions& options, const std::stop_token& stop) {
    ForwardPass forward(sample, options);
    forward.run(stop);
    const GrowingFit& fit = forward.fit();

    const auto rows = static_cast<double>(sample.rowCount());
    const auto gcvOf = [&](const std::vector<int>& terms) {
        const auto count = static_cast<double>(terms.size());
        const double spare = 1 - (count + (options.degree > 1 ? 3 : 2) * (count - 1) / 2) / rows;
        // Below rounding, all fits count as exact, and the smallest wins.
        const double meanSquare = std::max((fit.rss() + fit.on(terms).rss()) / rows, 1e-24);
        return spare > 0 ? meanSquare / (spare * spare) : std::numeric_limits<double>::infinity();
    };
    std::vector<int> terms(fit.size());
    std::iota(terms.begin(), terms.end(), 0);
    std::vector<int> kept = terms;
    while (terms.size() > 1) {
        throwIfStopped(stop);
        terms = withoutWeakestTerm(fit, terms);
        if (gcvOf(terms) <= gcvOf(kept)) {
            kept = terms;
        }
    }

    const double scale = spreadOrOne(sample.target.values);
    const std::vector<double> weights = fit.on(kept).weights();
    Mars mars{.forwardTerms = fit.size(), .gcv = gcvOf(kept) * scale * scale};
    for (std::size_t index = 0; index < kept.size(); ++index) {
        MarsTerm& term = mars.terms.emplace_back(forward.terms()[kept[index]]);
        term.weight = weights[index] * scale;
        for (const Hinge& hinge : term.hinges) {
            term.weight /= spreadOrOne(sample.features.columns[hinge.column].values);
        }
    }
    mars.terms.front().weight += mean(sample.target.values);
    return mars;
}

} // namespace sentei
