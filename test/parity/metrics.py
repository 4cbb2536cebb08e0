"""Prints fixtures/metrics.json: generated predictions, and the metrics that scikit-learn gives for them."""

import json
import warnings

import numpy as np
import sklearn
from imblearn.metrics import geometric_mean_score, make_index_balanced_accuracy, specificity_score
from sklearn import metrics as m

warnings.simplefilter("ignore")
random = np.random.default_rng(6)
ROWS = 80
RATE = 0.1


def weights_of(kind):
    if kind == "fractions":
        return random.lognormal(0, 2, ROWS).round(4) + 0.001
    if kind == "with zeros":
        return random.integers(0, 4, ROWS).astype(float)
    return None


def per_class(labels, predicted, weights):
    precision, recall, f1, support = m.precision_recall_fscore_support(labels, predicted, sample_weight=weights, zero_division=0)
    averages = m.precision_recall_fscore_support(labels, predicted, sample_weight=weights, average="weighted", zero_division=0)
    return {
        "classes": {"precision": precision, "recall": recall, "f1": f1, "support": support},
        "weightedAverages": dict(zip(["precision", "recall", "f1"], averages)),
        "confusion": m.confusion_matrix(labels, predicted, sample_weight=weights),
    }


def decision_metrics(labels, predicted, weights, average):
    shared = {"sample_weight": weights, "average": average, "zero_division": 0}
    return {
        "accuracy": m.accuracy_score(labels, predicted, sample_weight=weights),
        "balancedAccuracy": m.balanced_accuracy_score(labels, predicted, sample_weight=weights),
        "precision": m.precision_score(labels, predicted, **shared),
        "recall": m.recall_score(labels, predicted, **shared),
        "f1": m.f1_score(labels, predicted, **shared),
        "fBeta": m.fbeta_score(labels, predicted, beta=2, **shared),
        "mcc": m.matthews_corrcoef(labels, predicted, sample_weight=weights),
        "gMean": np.exp(np.log(m.recall_score(labels, predicted, sample_weight=weights, average=None)).mean()),
    }


def binary(levels, weighting):
    labels = (random.random(ROWS) < 0.2).astype(int)
    scores = np.round(levels / (1 + np.exp(-random.normal(2 * labels - 1.5, 1.5)))) / levels
    weights = weights_of(weighting)
    predicted = (scores >= 0.5).astype(int)
    rates, recalls, _ = m.roc_curve(labels, scores, sample_weight=weights, drop_intermediate=False)
    metrics = decision_metrics(labels, predicted, weights, "binary") | {
        "specificity": m.recall_score(labels, predicted, pos_label=0, sample_weight=weights),
        "rocAuc": m.roc_auc_score(labels, scores, sample_weight=weights),
        "averagePrecision": m.average_precision_score(labels, scores, sample_weight=weights),
        "recallAtFpr": recalls[rates <= RATE].max(),
        "logLoss": m.log_loss(labels, scores, sample_weight=weights),
        "brier": m.brier_score_loss(labels, scores, sample_weight=weights),
    }
    # imbalanced-learn's specificity is wrong under weights.
    if weights is None:
        balanced = make_index_balanced_accuracy(alpha=0.1, squared=True)(geometric_mean_score)
        metrics["indexBalancedAccuracy"] = balanced(labels, predicted, average="binary")
    return {"labels": labels, "scores": scores, "weights": weights}, metrics, predicted


def several(levels, weighting):
    labels = random.choice(4, ROWS, p=[0.5, 0.25, 0.15, 0.1])
    leanings = np.exp(random.normal(size=(ROWS, 4)) + 1.5 * np.eye(4)[labels])
    scores = np.array([random.multinomial(levels, row / row.sum()) for row in leanings]) / levels
    weights = weights_of(weighting)
    predicted = scores.argmax(axis=1)
    metrics = decision_metrics(labels, predicted, weights, "macro") | {
        "rocAuc": m.roc_auc_score(labels, scores, sample_weight=weights, multi_class="ovr"),
        "averagePrecision": m.average_precision_score(labels, scores, sample_weight=weights),
        "logLoss": m.log_loss(labels, scores, sample_weight=weights),
        "brier": m.brier_score_loss(labels, scores, sample_weight=weights),
    }
    if weights is None:
        metrics["specificity"] = specificity_score(labels, predicted, average="macro")
    return {"labels": labels, "scores": dict(enumerate(scores.T)), "weights": weights}, metrics, predicted


cases = []
for make in (binary, several):
    for levels in (4, 1000):
        for weighting in ("none", "fractions", "with zeros"):
            given, metrics, predicted = make(levels, weighting)
            name = f"{make.__name__} classes, {levels + 1} possible scores, weights: {weighting}"
            expected = {"metrics": metrics} | per_class(given["labels"], predicted, given["weights"])
            cases.append({"name": name, "input": given, "expected": expected})

fixture = {"scikitLearn": sklearn.__version__, "falsePositiveRate": RATE, "cases": cases}
print(json.dumps(fixture, default=lambda value: value.tolist(), separators=(",", ":")))
