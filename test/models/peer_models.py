"""Fits the peer of each model on the given folds, and prints its mean average precision."""

import json
import sys
import warnings

import numpy as np
from imblearn import ensemble as balanced
from sklearn.compose import ColumnTransformer
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import IsolationForest, RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

warnings.simplefilter("ignore")
with open(sys.argv[1]) as file:
    job = json.load(file)
labels = np.array(job["labels"])
values = np.array(job["values"], dtype=float).reshape(len(labels), -1)
numbers = [column for column in range(values.shape[1]) if column not in job["categorical"]]
classes = np.unique(labels)

PEERS = {
    "majority": DummyClassifier,
    "logistic": LogisticRegression,
    "svm": lambda random_state: SVC(probability=len(classes) > 2, random_state=random_state),
    "linear svm": LinearSVC,
    "tree": DecisionTreeClassifier,
    "random-forest": RandomForestClassifier,
    "balanced-random-forest": balanced.BalancedRandomForestClassifier,
    "gradient-boosting": lambda random_state: XGBClassifier(n_jobs=1, random_state=random_state),
    "easy-ensemble": balanced.EasyEnsembleClassifier,
    "rus-boost": balanced.RUSBoostClassifier,
    "balanced-bagging": balanced.BalancedBaggingClassifier,
    "isolation-forest": IsolationForest,
}
TAKE_MISSING_CELLS = {"tree", "random-forest", "gradient-boosting"}


def scores_of(name, seed, train, test):
    """One column for each class."""
    filled = make_pipeline(SimpleImputer(strategy="median", add_indicator=True), StandardScaler())
    hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    encoder = ColumnTransformer(
        [("numbers", "passthrough" if name in TAKE_MISSING_CELLS else filled, numbers), ("hot", hot, job["categorical"])]
    )
    model = make_pipeline(encoder, PEERS[name](random_state=seed)).fit(values[train], labels[train])
    if name == "isolation-forest":
        return np.tile(-model.score_samples(values[test])[:, None], len(classes))
    if hasattr(model, "predict_proba"):
        return model.predict_proba(values[test])
    margins = model.decision_function(values[test])
    return margins if margins.ndim == 2 else np.column_stack([-margins, margins])


def precision_of(name, seed, test):
    try:
        scores = scores_of(name, seed, np.setdiff1d(np.arange(len(labels)), test), test)
    except ValueError as error:
        # The peer's RUSBoost gives up when its first stump is unlucky, so it gets another seed.
        if "worse than random" not in str(error):
            raise
        return precision_of(name, seed + 1000, test)
    return np.mean([average_precision_score(labels[test] == code, scores[:, code]) for code in job["scored"]])


means = {
    name: np.mean([precision_of(name, seed, test) for seed, test in enumerate(job["folds"][:fits])])
    for name, fits in job["fits"].items()
}
print(json.dumps(means))
