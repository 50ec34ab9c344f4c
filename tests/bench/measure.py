"""Runs programs, and sums up repeated runs."""

import json
import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple


class Timing(NamedTuple):
    seconds: float
    # An error of the fitted model, which shows that both sides did the same job.
    result: float | None = None


def median_run(runs: Iterable[Timing]) -> Timing:
    by_time = sorted(runs, key=lambda run: run.seconds)
    return by_time[len(by_time) // 2]


def program(name: str) -> Path:
    return Path(os.environ["SENTEI_BIN"]) / name


def output_of(*command: str | Path) -> str:
    finished = subprocess.run(command, capture_output=True, text=True)
    if finished.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{finished.stderr}")
    return finished.stdout


def json_of(name: str, *arguments: str | Path) -> Any:
    """What one of Sentei's programs prints with --json."""
    return json.loads(output_of(program(name), *arguments, "--json"))
