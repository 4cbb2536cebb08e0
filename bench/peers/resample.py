import os

import numpy as np
from imblearn import combine, over_sampling as over, under_sampling as under
from sklearn.neighbors import NearestNeighbors

from timing import job, read_matrix, report_runs

CORES = os.cpu_count()
params = job["params"]


def nearest(count):
    """The over-samplers have no n_jobs, but take a search that does. Its count includes the row itself."""
    return NearestNeighbors(n_neighbors=count + 1, n_jobs=CORES)


def smote():
    return over.SMOTE(k_neighbors=nearest(5), random_state=0)


SAMPLERS = {
    "random-under": lambda: under.RandomUnderSampler(random_state=0),
    "random-over": lambda: over.RandomOverSampler(random_state=0),
    "rose": lambda: over.RandomOverSampler(shrinkage=1, random_state=0),
    "smote": smote,
    "smote-nc": lambda: over.SMOTENC(job["files"]["categorical"], k_neighbors=nearest(5), random_state=0),
    "borderline-smote": lambda: over.BorderlineSMOTE(k_neighbors=nearest(5), m_neighbors=nearest(10), random_state=0),
    "svm-smote": lambda: over.SVMSMOTE(k_neighbors=nearest(5), m_neighbors=nearest(10), random_state=0),
    "kmeans-smote": lambda: over.KMeansSMOTE(
        cluster_balance_threshold=params.get("clusterShare", "auto"), n_jobs=CORES, random_state=0
    ),
    "adasyn": lambda: over.ADASYN(n_neighbors=nearest(5), random_state=0),
    "near-miss": lambda: under.NearMiss(version=params.get("version", 1), n_jobs=CORES),
    "cluster-centroids": lambda: under.ClusterCentroids(random_state=0),
    "instance-hardness": lambda: under.InstanceHardnessThreshold(n_jobs=CORES, random_state=0),
    "tomek-links": lambda: under.TomekLinks(n_jobs=CORES),
    "enn": lambda: under.EditedNearestNeighbours(n_jobs=CORES),
    "repeated-enn": lambda: under.RepeatedEditedNearestNeighbours(n_jobs=CORES),
    "all-knn": lambda: under.AllKNN(n_jobs=CORES),
    "cnn": lambda: under.CondensedNearestNeighbour(n_jobs=CORES, random_state=0),
    "one-sided-selection": lambda: under.OneSidedSelection(n_jobs=CORES, random_state=0),
    "ncr": lambda: under.NeighbourhoodCleaningRule(n_jobs=CORES),
    "smote-tomek": lambda: combine.SMOTETomek(smote=smote(), n_jobs=CORES),
    "smote-enn": lambda: combine.SMOTEENN(smote=smote(), n_jobs=CORES),
}

values, labels = read_matrix(job["files"])
categorical = job["files"]["categorical"]
if categorical and job["method"] != "smote-nc":
    # One-hot columns of this height put unequal categories 1 apart, as in Ballast. Encoding is not timed.
    hot = [np.eye(int(values[:, column].max()) + 1)[values[:, column].astype(int)] / np.sqrt(2) for column in categorical]
    values = np.hstack([np.delete(values, categorical, axis=1), *hot])

report_runs(
    lambda: SAMPLERS[job["method"]]().fit_resample(values, labels),
    lambda result: "/".join(map(str, np.bincount(result[1]))),
)
