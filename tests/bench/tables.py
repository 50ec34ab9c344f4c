"""The tables to fit, generated or read. Each is saved as its features, then the target `y`."""

import csv
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Cells = NDArray[np.float64]

HOUSING_FEATURES = ["longitude", "latitude", "housing_median_age", "total_rooms", "population", "households",
                    "median_income"]
HITTERS_FEATURES = ["AtBat", "Hits", "HmRun", "Runs", "RBI", "Walks", "Years", "CAtBat", "CHits", "CHmRun", "CRuns",
                    "CRBI", "CWalks", "League", "Division", "PutOuts", "Assists", "Errors", "NewLeague"]


class SavedTable(NamedTuple):
    path: Path
    description: str


def spam_like() -> Cells:
    """4,601 messages × 57 columns: skewed word shares, three quarters of them 0, and three dense lengths."""
    random = np.random.default_rng(1)
    rows, words = 4601, 54
    is_spam = random.random(rows) < 0.39
    looks_like_spam = (is_spam ^ (random.random(rows) < 0.03))[:, None]
    wordiness = random.normal(size=(rows, 1))
    odds = np.exp(np.linspace(-4.2, 0.4, words) + random.normal(0, 0.9, words) * (2 * looks_like_spam - 1)
                  + 0.7 * wordiness)
    occurs = random.random((rows, words)) < odds / (1 + odds)
    shares = np.round(occurs * random.lognormal(-0.8 - 0.3 * wordiness, 0.9, (rows, words)), 2)
    run = 1 + random.lognormal(0.7 * looks_like_spam, 0.9)
    longest = run * random.lognormal(1.8, 0.7, (rows, 1))
    total = longest * (1 + random.lognormal(1.3 + 0.5 * wordiness, 0.7))
    return np.column_stack([shares, np.round(run, 3), np.round(longest), np.round(total), is_spam])


def housing_like() -> Cells:
    """20,640 districts × 7 columns: places that gather in towns, three related counts, and a capped price."""
    random = np.random.default_rng(2)
    rows, towns = 20640, 30
    town = random.integers(towns, size=rows)
    offset = random.normal(0, 0.25, (rows, 2))
    place = random.uniform([-124, 33], [-115, 41], (towns, 2))[town] + offset
    age = random.integers(1, 53, rows)
    households = random.lognormal(6, 0.7, rows)
    rooms_each = random.lognormal(1.65, 0.25, rows)
    people_each = random.lognormal(1.05, 0.25, rows)
    income = random.lognormal(1.25, 0.4, rows) * np.sqrt(rooms_each / 5)
    price = (75_000 * income ** 0.7 * random.lognormal(0, 0.3, towns)[town] * (3 / people_each) ** 0.4
             * random.lognormal(0.3 - np.hypot(offset[:, 0], offset[:, 1]), 0.22))
    counts = np.round([households * rooms_each, households * people_each, households]).T
    return np.column_stack([np.round(place, 2), age, counts, np.round(income, 4),
                            np.round(np.minimum(price, 500_000), -2)])


def friedman(rows: int) -> Cells:
    """Friedman's first function, of five uniform columns among ten."""
    random = np.random.default_rng(3)
    x = random.random((10, rows))
    y = 10 * np.sin(np.pi * x[0] * x[1]) + 20 * (x[2] - 0.5) ** 2 + 10 * x[3] + 5 * x[4] + random.normal(size=rows)
    return np.round(np.column_stack([*x, y]), 6)


def sparse_linear(rows: int, columns: int, correlation: float) -> Cells:
    """Normal columns, equally correlated. The first ten have weights from 1 down to 0.1, and the noise is 1."""
    random = np.random.default_rng(5)
    x = (np.sqrt(1 - correlation) * random.normal(size=(rows, columns))
         + np.sqrt(correlation) * random.normal(size=(rows, 1)))
    y = x[:, :10] @ np.linspace(1, 0.1, 10) + random.normal(size=rows)
    return np.round(np.column_stack([x, y]), 6)


def many_levels(noise: float) -> Cells:
    """5,000 rows of one category with 500 levels."""
    random = np.random.default_rng(6)
    level = np.arange(5000) % 500
    return np.column_stack([level, random.normal(size=500)[level] + random.normal(0, noise, len(level))])


def save(path: Path, cells: Cells, with_folds: bool = False) -> None:
    """The column `fold` gives both sides the same ten folds."""
    names = [f"x{column}" for column in range(1, cells.shape[1])] + ["y"]
    if with_folds:
        names.append("fold")
        cells = np.column_stack([cells, np.random.default_rng(4).permutation(len(cells)) % 10 + 1])
    np.savetxt(path, cells, fmt="%.15g", delimiter=",", header=",".join(names), comments="")


def numbers_in(texts: list[str]) -> list[float]:
    """A column of two words becomes 0 and 1."""
    words = sorted(set(texts))
    return [float(words.index(text) if len(words) == 2 else text) for text in texts]


def read(path: Path) -> tuple[str, Cells]:
    """Which of the three public tables the file is, and the columns to use."""
    with path.open(newline="", encoding="utf-8-sig") as file:
        reader = csv.DictReader(file, restval="")
        names = reader.fieldnames or []
        if "spam" in names:
            kind, used = "spam", [name for name in names if name not in ("test", "spam")] + ["spam"]
        elif "Salary" in names:
            kind, used = "hitters", [*HITTERS_FEATURES, "Salary"]
        else:
            kind, used = "housing", [*HOUSING_FEATURES, "median_house_value"]
        if not set(used) <= set(names):
            raise ValueError(f"{path} needs the column spam, or else all of {', '.join(used)}")
        rows = [row for row in reader if row[used[-1]] not in ("", "NA")]
        return kind, np.column_stack([numbers_in([row[name] for row in rows]) for name in used])


GENERATORS: dict[str, Callable[[], Cells]] = {
    "spam": spam_like,
    "housing": housing_like,
    "hitters": lambda: sparse_linear(263, 19, correlation=0.6),
    "thirty": lambda: sparse_linear(500, 30, correlation=0.3),
    "wide": lambda: sparse_linear(2000, 1000, correlation=0),
    "exact levels": lambda: many_levels(noise=1e-9),
    "noisy levels": lambda: many_levels(noise=1),
}


class Shelf:
    """Saves each table in the folder when it is first wanted, generating whichever no file gives."""

    def __init__(self, files: list[Path], folder: Path) -> None:
        self.folder = folder
        self.given: dict[str, tuple[str, Cells]] = {}
        self.saved: dict[str, SavedTable] = {}
        for file in files:
            kind, cells = read(file)
            self.given[kind] = (file.name, cells)

    def __getitem__(self, kind: str) -> SavedTable:
        if kind not in self.saved:
            source, cells = self.given.get(kind) or ("generated", GENERATORS[kind]())
            path = self.folder / f"{kind}.csv"
            save(path, cells, with_folds=True)
            self.saved[kind] = SavedTable(path, f"{source}, {len(cells):,} × {cells.shape[1] - 1}")
        return self.saved[kind]
