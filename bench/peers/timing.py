"""What the peers' scripts share. It repeats work just as ../timing.ts does."""

import json
import sys
import time

import numpy as np

MOST_RUNS = 15
SECONDS_PER_CASE = 5

job = json.loads(sys.argv[1])


def read_matrix(files):
    labels = np.fromfile(files["labels"], np.int32)
    return np.fromfile(files["values"]).reshape(len(labels), -1), labels


def report_runs(work, outcome_of=lambda result: None):
    seconds = []
    while len(seconds) < MOST_RUNS and sum(seconds) < SECONDS_PER_CASE:
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
        outcome = outcome_of(result)
        del result
        time.sleep(0.02)
    print(json.dumps({"seconds": seconds, "outcome": outcome}))
