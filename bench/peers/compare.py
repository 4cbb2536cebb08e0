"""What a user would write in place of `ballast compare`. The whole process is timed from outside."""

import sys

import numpy as np
import polars as pl
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import Pipeline
from imblearn.under_sampling import RandomUnderSampler
from joblib import Parallel, delayed
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score
from sklearn.model_selection import StratifiedKFold
from sklearn.preprocessing import StandardScaler
from sklearn.utils.class_weight import compute_sample_weight
from threadpoolctl import threadpool_limits
from xgboost import XGBClassifier

table = pl.read_csv(sys.argv[1])
values, labels = table.drop("Class").to_numpy(), table["Class"].to_numpy()
SAMPLERS = {"smote": SMOTE, "none": None, "class-weight": None, "random-under": RandomUnderSampler}
MODELS = [lambda: RandomForestClassifier(random_state=0), lambda: XGBClassifier(n_jobs=1), LogisticRegression]


def evaluate(method, model, train, test):
    sampler = SAMPLERS[method](random_state=0) if SAMPLERS[method] else "passthrough"
    pipeline = Pipeline([("scale", StandardScaler()), ("sample", sampler), ("model", model())])
    weights = {"model__sample_weight": compute_sample_weight("balanced", labels[train])} if method == "class-weight" else {}
    pipeline.fit(values[train], labels[train], **weights)
    return average_precision_score(labels[test], pipeline.predict_proba(values[test])[:, 1])


# Whole fits are shared out, the slowest first, so that every core stays busy. They release the interpreter's lock.
folds = list(StratifiedKFold(5, shuffle=True, random_state=0).split(values, labels))
with threadpool_limits(1):
    jobs = (delayed(evaluate)(method, model, *fold) for model in MODELS for method in SAMPLERS for fold in folds)
    print(f"mean average precision {np.mean(Parallel(n_jobs=-1, prefer='threads')(jobs)):.3f}")
