"""Times LightGBM with Sentei's settings, and prints a line a run: the seconds, and the training error or RMSE.

It runs on the Python that has LightGBM. Usage: python lightgbm_peer.py TABLE.csv RUNS
"""

import sys
import time

import lightgbm
import numpy as np


def main() -> None:
    cells = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
    x, y = np.ascontiguousarray(cells[:, :-2]), cells[:, -2].copy()
    has_classes = len(np.unique(y)) == 2
    settings = {"objective": "binary" if has_classes else "regression", "num_leaves": 6, "learning_rate": 0.1,
                "min_data_in_leaf": 5, "num_threads": 2, "verbosity": -1}
    # The first fit also starts the threads.
    for run in range(int(sys.argv[2]) + 1):
        start = time.perf_counter()
        model = lightgbm.train(settings, lightgbm.Dataset(x, y), num_boost_round=500)
        seconds = time.perf_counter() - start
        fitted = model.predict(x)
        if run > 0:
            print(seconds, np.mean((fitted > 0.5) != y) if has_classes else np.sqrt(np.mean((fitted - y) ** 2)))


if __name__ == "__main__":
    main()
