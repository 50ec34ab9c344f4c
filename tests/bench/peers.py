"""Sentei and its peers, side by side."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

import polynomial_peer
from measure import Timing, json_of, median_run, output_of
from tables import SavedTable


class Peer(NamedTuple):
    name: str
    # How many times faster Sentei must be; None where the peer is only reported.
    target: int | None
    # Given the name, the table and the number of runs.
    runs: Callable[[str, Path, int], Iterator[Timing]]


class Fit(NamedTuple):
    title: str
    table: str
    # The arguments of `sentei fit`, and the key of its JSON that holds the error to compare.
    arguments: str
    error_key: str
    peers: list[Peer]


def runs_in_r(peer: str, table: Path, runs: int) -> Iterator[Timing]:
    for line in output_of("Rscript", Path(__file__).with_suffix(".R"), peer, table, str(runs)).splitlines():
        yield Timing(*map(float, line.split()))


def histogram_booster_runs(_: str, table: Path, runs: int) -> Iterator[Timing]:
    cells = np.loadtxt(table, delimiter=",", skiprows=1)
    x, y = cells[:, :-2], cells[:, -2]
    for _run in range(runs):
        model = HistGradientBoostingClassifier(max_iter=500, max_leaf_nodes=6, learning_rate=0.1,
                                               min_samples_leaf=5, early_stopping=False)
        start = time.perf_counter()
        model.fit(x, y)
        yield Timing(time.perf_counter() - start, 1 - model.score(x, y))


FITS = {
    "lasso": Fit("Lasso, 100 λ, 10 folds", "spam", "linear --penalty lasso --fold-column fold", "cv",
                 [Peer("cv.glmnet", 5, runs_in_r), Peer("cv.glmnet, two processes", 5, runs_in_r)]),
    "tree": Fit("Full tree, pruning path, 10 folds", "housing",
                "tree --surrogates 0 --max-depth 30 --fold-column fold", "cv", [Peer("rpart", 5, runs_in_r)]),
    "forest": Fit("Forest of 300 trees", "spam", "forest --task classification --trees 300 --ignore fold", "oob",
                  [Peer("ranger", 2, runs_in_r)]),
    "boosting": Fit("Boosting, 500 trees of 6 leaves", "spam",
                    "boost --task classification --trees 500 --leaves 6 --ignore fold", "train",
                    [Peer("gbm", 10, runs_in_r), Peer("scikit-learn, histograms", None, histogram_booster_runs)]),
}
JOBS = [*FITS, "polynomial"]


def show(name: str, timing: Timing, remark: str = "") -> None:
    result = "" if timing.result is None else f"{timing.result:.5g}"
    print(f"  {name:<26}{1000 * timing.seconds:9.1f} ms  {result:<12}{remark}".rstrip(), flush=True)


def show_against(sentei: Timing, name: str, peer: Timing, target: int | None) -> bool:
    """Whether the target is met."""
    ratio = peer.seconds / sentei.seconds
    is_met = target is None or ratio >= target
    verdict = "" if target is None else f"  target {target}×: {'met' if is_met else 'MISSED'}"
    show(name, peer, f"{ratio:5.1f}×{verdict}")
    return is_met


def compare_fit(fit: Fit, table: SavedTable, runs: int) -> bool:
    def run_sentei() -> Timing:
        printed = json_of("sentei", "fit", *fit.arguments.split(), table.path, "--target", "y", "--timing")
        return Timing(printed["seconds"], printed[fit.error_key]["error"])

    error = {"cv": "cross-validated", "oob": "out-of-bag", "train": "training"}[fit.error_key]
    print(f"{fit.title} ({table.description}): time and {error} error")
    sentei = median_run(run_sentei() for _ in range(runs))
    show("Sentei", sentei)
    return all([show_against(sentei, peer.name, median_run(peer.runs(peer.name, table.path, runs)), peer.target)
                for peer in fit.peers])


def compare_frames(runs: int) -> bool:
    def run_sentei() -> Timing:
        return Timing(json_of("sentei-frames", "--lab", "polynomial")["labs"]["polynomial"]["median_ms"] / 1000)

    print("Slider to pixels in the polynomial lab (1600×900): time")
    sentei = median_run(run_sentei() for _ in range(runs))
    show("Sentei", sentei)
    peer = median_run(median_run(polynomial_peer.sweep()) for _ in range(runs))
    return show_against(sentei, "scikit-learn, matplotlib", peer, 10)


def report(jobs: list[str], tables: dict[str, SavedTable], runs: int) -> bool:
    """Whether every target is met."""
    return all([compare_fit(FITS[job], tables[FITS[job].table], runs) if job in FITS else compare_frames(runs)
                for job in jobs])
