"""Sentei and its peers, side by side."""

import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

import polynomial_peer
from measure import Timing, json_of, median_run, output_of
from tables import Shelf


class Peer(NamedTuple):
    name: str
    # How many times faster Sentei must be; None where the peer is only reported.
    target: float | None
    # Given the table and the number of runs. No runs means that the peer is not installed.
    runs: Callable[[Path, int], Iterator[Timing]]
    # Where it is not the one that Sentei is given.
    table: str = ""


class Result(NamedTuple):
    """What both sides print beside their times."""

    name: str
    of_json: Callable[[Any], float]


class Fit(NamedTuple):
    title: str
    table: str
    # Of `sentei fit`.
    arguments: str
    result: Result
    peers: list[Peer]


CV_ERROR = Result("cross-validated error", lambda fit: float(fit["cv"]["error"]))
TRAINING_ERROR = Result("training error", lambda fit: float(fit["train"]["error"]))
TRAINING_RMSE = Result("training RMSE", lambda fit: float(fit["train"]["rmse"]))
FIFTH_RSS = Result("least RSS of five columns", lambda fit: float(fit["steps"][4]["rss"]))


def timings_in(printed: str) -> Iterator[Timing]:
    return (Timing(*map(float, line.split())) for line in printed.splitlines())


def in_r(name: str, target: float, job: str) -> Peer:
    script = Path(__file__).with_suffix(".R")
    return Peer(name, target, lambda table, runs: timings_in(output_of("Rscript", script, job, table, str(runs))))


def glmnet(target: float, job: str) -> list[Peer]:
    return [in_r("cv.glmnet", target, job), in_r("cv.glmnet, two processes", target, f"parallel {job}")]


def lightgbm_runs(table: Path, runs: int) -> Iterator[Timing]:
    python = os.environ.get("LIGHTGBM_PYTHON")
    script = Path(__file__).with_name("lightgbm_peer.py")
    return timings_in(output_of(python, script, table, str(runs)) if python else "")


def histogram_booster_runs(table: Path, runs: int) -> Iterator[Timing]:
    cells = np.loadtxt(table, delimiter=",", skiprows=1)
    x, y = cells[:, :-2], cells[:, -2]
    for _ in range(runs):
        model = HistGradientBoostingClassifier(max_iter=500, max_leaf_nodes=6, learning_rate=0.1,
                                               min_samples_leaf=5, early_stopping=False)
        start = time.perf_counter()
        model.fit(x, y)
        yield Timing(time.perf_counter() - start, 1 - model.score(x, y))


def sentei_runs(arguments: str, result: Result, table: Path, runs: int) -> Iterator[Timing]:
    for _ in range(runs):
        printed = json_of("sentei", "fit", *arguments.split(), table, "--target", "y", "--timing")
        yield Timing(printed["seconds"], result.of_json(printed))


LIGHTGBM = Peer("LightGBM", 1, lightgbm_runs)
BOOST = "boost --trees 500 --leaves 6 --ignore fold"
LEVELS = "linear --categorical x1 --ignore fold"
FITS = {
    "lasso": Fit("Lasso, 100 λ, 10 folds", "spam", "linear --penalty lasso --fold-column fold", CV_ERROR,
                 glmnet(5, "whole lasso")),
    "wide-lasso": Fit("Lasso, 10 folds", "wide", "linear --penalty lasso --fold-column fold", CV_ERROR,
                      glmnet(2, "lasso")),
    "wide-ridge": Fit("Ridge, 10 folds", "wide", "linear --penalty ridge --fold-column fold", CV_ERROR,
                      glmnet(5, "ridge")),
    "logistic": Fit("Logistic lasso, 10 folds", "spam", "logistic --penalty lasso --fold-column fold", CV_ERROR,
                    glmnet(3, "logistic")),
    "subset": Fit("Best subsets", "hitters", "subset --ignore fold", FIFTH_RSS, [in_r("leaps", 1, "leaps")]),
    "wide-subset": Fit("Best subsets", "thirty", "subset --ignore fold", FIFTH_RSS, [in_r("leaps", 1, "leaps")]),
    "levels": Fit("Least squares on 500 levels, nearly exact", "exact levels", LEVELS, TRAINING_RMSE,
                  [Peer("Sentei, noisy target", 0.5, partial(sentei_runs, LEVELS, TRAINING_RMSE), "noisy levels")]),
    "tree": Fit("Full tree, pruning path, 10 folds", "housing",
                "tree --surrogates 0 --max-depth 30 --fold-column fold", CV_ERROR, [in_r("rpart", 5, "rpart")]),
    "forest": Fit("Forest of 300 trees", "spam", "forest --task classification --trees 300 --ignore fold",
                  Result("out-of-bag error", lambda fit: float(fit["oob"]["error"])), [in_r("ranger", 3, "ranger")]),
    "boosting": Fit("Boosting, 500 trees of 6 leaves", "spam", f"{BOOST} --task classification", TRAINING_ERROR,
                    [LIGHTGBM, in_r("gbm", 10, "gbm"), Peer("scikit-learn, histograms", None, histogram_booster_runs)]),
    "housing-boosting": Fit("Boosting, 500 trees of 6 leaves", "housing", BOOST, TRAINING_RMSE, [LIGHTGBM]),
}
JOBS = [*FITS, "polynomial"]


def show(name: str, timing: Timing, remark: str = "") -> None:
    result = "" if timing.result is None else f"{timing.result:.5g}"
    print(f"  {name:<26}{1000 * timing.seconds:9.1f} ms  {result:<12}{remark}".rstrip(), flush=True)


def show_against(sentei: Timing, name: str, peer: Timing, target: float | None) -> bool:
    """Whether the target is met."""
    ratio = peer.seconds / sentei.seconds
    is_met = target is None or ratio >= target
    verdict = "" if target is None else f"  target {target}×: {'met' if is_met else 'MISSED'}"
    show(name, peer, f"{ratio:6.2f}×{verdict}")
    return is_met


def compare_fit(fit: Fit, shelf: Shelf, runs: int) -> bool:
    print(f"{fit.title} ({shelf[fit.table].description}): time and {fit.result.name}")
    sentei = median_run(sentei_runs(fit.arguments, fit.result, shelf[fit.table].path, runs))
    show("Sentei", sentei)
    is_met = True
    for peer in fit.peers:
        if timings := list(peer.runs(shelf[peer.table or fit.table].path, runs)):
            is_met &= show_against(sentei, peer.name, median_run(timings), peer.target)
        else:
            print(f"  {peer.name} was skipped: installing it needs micromamba.")
    return is_met


def compare_frames(runs: int) -> bool:
    def run_sentei() -> Timing:
        return Timing(json_of("sentei-frames", "--lab", "polynomial")["labs"]["polynomial"]["median_ms"] / 1000)

    print("Slider to pixels in the polynomial lab (1600×900): time")
    sentei = median_run(run_sentei() for _ in range(runs))
    show("Sentei", sentei)
    peer = median_run(median_run(polynomial_peer.sweep()) for _ in range(runs))
    return show_against(sentei, "scikit-learn, matplotlib", peer, 10)


def report(jobs: list[str], shelf: Shelf, runs: int) -> bool:
    """Whether every target is met."""
    return all([compare_fit(FITS[job], shelf, runs) if job in FITS else compare_frames(runs) for job in jobs])
