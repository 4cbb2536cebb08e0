"""Records which rows imbalanced-learn's deterministic samplers keep.

python kept_rows.py > fixtures/kept-rows.json    small generated tables
python kept_rows.py FILE LABEL                   one CSV file, as numbers with its ties broken
"""

import json
import sys

import imblearn
import numpy as np
import pandas as pd
from imblearn import under_sampling as under


def samplers(labels):
    """Pairs of a Ballast step and the sampler that must keep the same rows."""
    names, sizes = np.unique(labels, return_counts=True)
    every = [str(name) for name in names]
    largest = names[sizes.argmax()]
    half = int(sizes.max()) // 2
    yield "tomek-links", {}, under.TomekLinks()
    yield "tomek-links", {"classes": every}, under.TomekLinks(sampling_strategy="all")
    yield "ncr", {}, under.NeighbourhoodCleaningRule()
    yield "ncr", {"neighbors": 4, "sizeThreshold": 3}, under.NeighbourhoodCleaningRule(n_neighbors=4, threshold_cleaning=3)
    yield "all-knn", {"allowMinority": True, "neighbors": 2}, under.AllKNN(allow_minority=True, n_neighbors=2)
    for vote, kind in [("all", "all"), ("majority", "mode")]:
        for neighbors in [3, 4]:
            params = {"vote": vote, "neighbors": neighbors}
            yield "enn", params, under.EditedNearestNeighbours(kind_sel=kind, n_neighbors=neighbors)
        yield "enn", {"vote": vote, "classes": every}, under.EditedNearestNeighbours(kind_sel=kind, sampling_strategy="all")
        yield "repeated-enn", {"vote": vote}, under.RepeatedEditedNearestNeighbours(kind_sel=kind)
        yield "all-knn", {"vote": vote}, under.AllKNN(kind_sel=kind)
    neighbors = min(3, int(sizes.min()))
    for version in [1, 2]:
        params = {"version": version, "neighbors": neighbors}
        yield "near-miss", params, under.NearMiss(version=version, n_neighbors=neighbors)
        counts = [{"label": str(largest), "count": half}]
        sampler = under.NearMiss(version=version, n_neighbors=neighbors, sampling_strategy={largest: half})
        yield "near-miss", {**params, "counts": counts}, sampler


def record(name, values, labels):
    cases = []
    for method, params, sampler in samplers(labels):
        sampler.fit_resample(values, labels)
        kept = np.zeros(len(labels), int)
        kept[sampler.sample_indices_] = 1
        cases.append({"method": method, "params": params, "kept": "".join(map(str, kept))})
    return {"name": name, "columns": values.shape[1], "values": values.ravel().tolist(), "labels": labels.tolist(), "cases": cases}


def generated(name, sizes, columns):
    random = np.random.default_rng(len(sizes))
    labels = random.permutation(np.repeat(np.arange(len(sizes)), sizes))
    centers = random.normal(size=(len(sizes), columns))
    return record(name, (centers[labels] + random.normal(size=(len(labels), columns))).round(5), labels)


def from_file(path, label):
    frame = pd.read_csv(path, na_values="?")
    labels = frame.pop(label).astype("category").cat.codes.to_numpy()
    numbers = frame.apply(lambda cells: cells if pd.api.types.is_numeric_dtype(cells) else cells.astype("category").cat.codes)
    values = numbers.astype(float).fillna(0).to_numpy()
    spreads = values.std(axis=0)
    values = (values - values.mean(axis=0)) / np.where(spreads > 0, spreads, 1)
    values += np.random.default_rng(0).normal(scale=0.01, size=values.shape)
    # The peer takes minutes on the larger files, so those are thinned.
    every = len(values) // 12_000 + 1
    return record(path, values[::every], labels[::every])


if __name__ == "__main__":
    if len(sys.argv) > 1:
        tables = [from_file(*sys.argv[1:])]
    else:
        tables = [generated("two classes", [45, 255], 2), generated("four classes", [130, 25, 190, 55], 3)]
    json.dump({"imbalancedLearn": imblearn.__version__, "tables": tables}, sys.stdout, separators=(",", ":"))
