"""Times Sentei beside glmnet, leaps, rpart, ranger, LightGBM, gbm and scikit-learn, on the same data and two cores.

Exits with 1 if a target is missed. Set SENTEI_BIN to a folder of programs that are built already.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import footprint
import peers
import scaling
import tables


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE",
                        help="the Spambase, California housing or Hitters table, known by its column spam, "
                             "median_house_value or Salary (default: generated tables of their shapes)")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--scaling", action="store_true",
                         help="instead, measure Sentei's time and memory at 20,000 to a million rows")
    instead.add_argument("--window", action="store_true",
                         help="instead, measure the window's start, its memory, and its CPU at rest")
    parser.add_argument("--job", action="append", choices=peers.JOBS, help="only this job; may be repeated")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="take the median of N runs (default: 3)")
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")
    if (arguments.scaling or arguments.window) and (arguments.files or arguments.job):
        parser.error("--scaling and --window take no file and no --job")
    return arguments


def main() -> bool:
    arguments = parse_arguments()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with tempfile.TemporaryDirectory() as folder:
        if arguments.scaling:
            return scaling.report(Path(folder), arguments.runs)
        if arguments.window:
            return footprint.report(Path(folder), arguments.runs)
        try:
            shelf = tables.Shelf(arguments.files, Path(folder))
        except (OSError, ValueError) as error:
            print(f"scripts/bench: {error}", file=sys.stderr)
            sys.exit(2)
        return peers.report(arguments.job or peers.JOBS, shelf, arguments.runs)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
