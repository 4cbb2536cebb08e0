"""What the peers' scripts share. It repeats work just as ../timing.ts does."""

import json
import os
import sys
import threading
import time

import numpy as np

MOST_RUNS = 21
SECONDS_PER_CASE = 3
PATIENCE_SECONDS = 150

job = json.loads(sys.argv[1])


def read_matrix(files):
    labels = np.fromfile(files["labels"], np.int32)
    return np.fromfile(files["values"]).reshape(len(labels), -1), labels


def give_up():
    print(json.dumps({"seconds": [PATIENCE_SECONDS], "unfinished": True}), flush=True)
    os._exit(0)


def report_runs(work, outcome_of=lambda result: None):
    patience = threading.Timer(PATIENCE_SECONDS, give_up)
    patience.daemon = True
    seconds = []
    while len(seconds) < MOST_RUNS and sum(seconds) < SECONDS_PER_CASE:
        start = time.perf_counter()
        if not seconds:
            patience.start()
        result = work()
        patience.cancel()
        seconds.append(time.perf_counter() - start)
        outcome = outcome_of(result)
        del result
        time.sleep(0.02)
    print(json.dumps({"seconds": seconds, "outcome": outcome}))
