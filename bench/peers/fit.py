import os

import numpy as np
from imblearn import ensemble as balanced
from sklearn.ensemble import IsolationForest, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

from timing import job, read_matrix, report_runs

CORES = os.cpu_count()

MODELS = {
    "logistic": LogisticRegression,
    # Without probabilities, which would take five more fits. Ballast's time includes them.
    "svm": SVC,
    "tree": lambda: DecisionTreeClassifier(random_state=0),
    "random-forest": lambda: RandomForestClassifier(n_jobs=CORES, random_state=0),
    "balanced-random-forest": lambda: balanced.BalancedRandomForestClassifier(n_jobs=CORES, random_state=0),
    "gradient-boosting": lambda: XGBClassifier(n_jobs=CORES),
    "easy-ensemble": lambda: balanced.EasyEnsembleClassifier(n_jobs=CORES, random_state=0),
    "rus-boost": lambda: balanced.RUSBoostClassifier(random_state=0),
    "balanced-bagging": lambda: balanced.BalancedBaggingClassifier(n_jobs=CORES, random_state=0),
    "isolation-forest": lambda: IsolationForest(n_jobs=CORES, random_state=0),
}

values, labels = read_matrix(job["files"])
# Encoding and scaling are not timed for the peer.
categorical = job["files"]["categorical"]
hot = [np.eye(int(values[:, column].max()) + 1)[values[:, column].astype(int)] for column in categorical]
values = np.hstack([np.delete(values, categorical, axis=1), *hot])

report_runs(lambda: MODELS[job["model"]]().fit(values, labels))
