"""The polynomial lab in scikit-learn and matplotlib, as its `points` slider moves.

Each move refits ridge at 16 degrees and at 66 values of λ, with ten folds, and redraws four charts. It is written
for speed: one call fits every λ, and the artists are reused. The lab's 16 unpenalised fits are left out.
"""

import time
from collections.abc import Iterator

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from sklearn.linear_model import ridge_regression
from sklearn.model_selection import KFold

from measure import Timing
from tables import Cells

DEGREE, LAMBDA, NOISE = 9, 1e-6, 0.25
DEGREES = np.arange(16)
LAMBDAS = np.logspace(3, -10, 66)
GRID = np.linspace(0, 1, 400)


def truth(x: Cells) -> Cells:
    return np.asarray(np.sin(2 * np.pi * x))


def draw_points(count: int, seed: int) -> tuple[Cells, Cells]:
    random = np.random.default_rng(seed)
    x = random.random(count)
    return x, truth(x) + random.normal(0, NOISE, count)


def powers(x: Cells) -> Cells:
    return np.vander(2 * x - 1, len(DEGREES), increasing=True)


def ridge(columns: Cells, y: Cells, degree: int, lambdas: Cells) -> Cells:
    """A row of weights on all the `powers` for each λ."""
    weights = np.zeros((len(lambdas), len(DEGREES)))
    if degree > 0:
        used = columns[:, 1:degree + 1]
        targets = np.tile((y - y.mean())[:, None], len(lambdas))
        weights[:, 1:degree + 1] = ridge_regression(used - used.mean(axis=0), targets, lambdas, solver="svd",
                                                    check_input=False)
    weights[:, 0] = y.mean() - weights @ columns.mean(axis=0)
    return weights


def candidates(columns: Cells, y: Cells, share: float = 1) -> Cells:
    """The weights at each degree, then at each λ."""
    by_degree = [ridge(columns, y, degree, np.array([LAMBDA * share])) for degree in DEGREES]
    return np.vstack([*by_degree, ridge(columns, y, DEGREE, LAMBDAS * share)])


def squared_errors(weights: Cells, columns: Cells, y: Cells) -> Cells:
    return np.asarray(((weights @ columns.T - y) ** 2).sum(axis=1))


class Lab:
    def __init__(self) -> None:
        self.test_x, self.test_y = draw_points(200, seed=2)
        self.canvas = FigureCanvasAgg(Figure(figsize=(16, 9), dpi=100))
        (fit, weights), (by_degree, by_lambda) = self.canvas.figure.subplots(2, 2)
        fit.set(title="The fit", xlabel="x", ylabel="y", ylim=(-2, 2))
        fit.plot(self.test_x, self.test_y, ".", GRID, truth(GRID), "--")
        self.points, self.curve = fit.plot([], [], "o", GRID, GRID)
        weights.set(title="Weights", xlabel="Power", yscale="symlog", ylim=(-1e3, 1e3))
        self.bars = weights.bar(range(DEGREE + 1), 0)
        by_degree.set(title="Error by degree", xlabel="Degree", ylabel="RMSE", ylim=(0, 1.5))
        self.by_degree = by_degree.plot(DEGREES, np.zeros((len(DEGREES), 3)))
        by_lambda.set(title="Error by λ", xlabel="log₁₀ λ", ylabel="RMSE", ylim=(0, 1.5))
        self.by_lambda = by_lambda.plot(np.log10(LAMBDAS), np.zeros((len(LAMBDAS), 3)))
        self.canvas.draw()

    def show(self, count: int) -> None:
        x, y = draw_points(count, seed=1)
        columns = powers(x)
        weights = candidates(columns, y)
        held_out = np.zeros(len(weights))
        for kept, out in KFold(min(10, count)).split(x):
            held_out += squared_errors(candidates(columns[kept], y[kept], len(kept) / count), columns[out], y[out])
        rmse = np.sqrt([squared_errors(weights, columns, y) / count, held_out / count,
                        squared_errors(weights, powers(self.test_x), self.test_y) / len(self.test_y)])

        self.points.set_data(x, y)
        self.curve.set_ydata(powers(GRID) @ weights[DEGREE])
        for bar, weight in zip(self.bars, weights[DEGREE]):
            bar.set_height(weight)
        for errors, by_degree, by_lambda in zip(rmse, self.by_degree, self.by_lambda):
            by_degree.set_ydata(errors[:len(DEGREES)])
            by_lambda.set_ydata(errors[len(DEGREES):])
        self.canvas.draw()


def sweep() -> Iterator[Timing]:
    """The time of each move, through the same 21 places as sentei-frames."""
    lab = Lab()
    for count in np.geomspace(2, 500, 21):
        start = time.perf_counter()
        lab.show(round(count))
        yield Timing(time.perf_counter() - start)
