"""Sentei's time and peak memory as the rows grow, from starting the program to its exit."""

import math
import statistics
import time
from pathlib import Path

import tables
from measure import output_of, program

SIZES = [20_000, 200_000, 1_000_000]
COMMANDS = {
    "Load only": "data",
    "Lasso, 100 λ, 10 folds": "fit linear --target y --penalty lasso",
    "Full tree, pruning path, 10 folds": "fit tree --target y",
    "Forest of 10 trees": "fit forest --target y --trees 10",
    "Boosting, 20 trees of 6 leaves": "fit boost --target y --trees 20",
}


def cost(command: str, table: Path, runs: int) -> tuple[float, float]:
    """The median seconds and megabytes."""
    # A child of this process would inherit its peak memory, so a small program stands between them.
    peak = table.with_suffix(".peak")
    seconds, megabytes = [], []
    for _ in range(runs):
        start = time.perf_counter()
        output_of("time", "--format=%M", "--output", peak, program("sentei"), *command.split(), table, "--json")
        seconds.append(time.perf_counter() - start)
        megabytes.append(int(peak.read_text()) * 1024 / 1e6)
    return statistics.median(seconds), statistics.median(megabytes)


def report(folder: Path, runs: int) -> bool:
    """Whether time grows no faster than N log N, and memory than N, from the least size to the greatest."""
    paths = [folder / f"{rows}.csv" for rows in SIZES]
    for rows, path in zip(SIZES, paths):
        tables.save(path, tables.friedman(rows))
    memory_limit = SIZES[-1] / SIZES[0]
    time_limit = memory_limit * math.log(SIZES[-1], SIZES[0])

    print(f"{'Rows, of 10 features':<34}" + "".join(f"{rows:>19,}" for rows in SIZES)
          + f"   Growth (limits: {time_limit:.0f}×, {memory_limit:.0f}×)")
    all_met = True
    for title, command in COMMANDS.items():
        costs = [cost(command, path, runs) for path in paths]
        time_growth, memory_growth = (last / first for first, last in zip(costs[0], costs[-1]))
        is_met = time_growth <= time_limit and memory_growth <= memory_limit
        all_met = all_met and is_met
        print(f"{title:<34}" + "".join(f"{seconds:9.2f} s{megabytes:5.0f} MB" for seconds, megabytes in costs)
              + f"   {time_growth:.0f}×, {memory_growth:.0f}×: {'met' if is_met else 'MISSED'}", flush=True)
    return all_met
