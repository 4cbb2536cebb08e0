"""What a user would write in place of `ballast balance`. The whole process is timed from outside."""

import sys

import numpy as np

library, method, source, target = sys.argv[1:]
PASSIVE = ["id", "seen_at", "note"]
CATEGORIES = ["country", "channel"]


def sampler(feature_names):
    if method == "random-under":
        from imblearn.under_sampling import RandomUnderSampler

        return RandomUnderSampler(random_state=0)
    if method == "near-miss":
        from imblearn.under_sampling import NearMiss

        return NearMiss(n_jobs=-1)
    from imblearn.over_sampling import SMOTE, SMOTENC

    categorical = [place for place, name in enumerate(feature_names) if name in CATEGORIES]
    return SMOTENC(categorical, random_state=0) if categorical else SMOTE(random_state=0)


def with_pandas():
    import pandas as pd

    table = pd.read_csv(source)
    features = table.drop(columns="Class")
    balanced, labels = sampler(features.columns).fit_resample(features, table["Class"])
    balanced.assign(Class=labels).to_csv(target, index=False)
    return labels


def with_polars():
    import polars as pl

    table = pl.read_csv(source) if source.endswith(".csv") else pl.read_parquet(source)
    features = table.drop("Class", *PASSIVE, strict=False)
    levels = {name: pl.Enum(features[name].unique()) for name in CATEGORIES if name in features.columns}
    codes = features.with_columns(pl.col(name).cast(kind).to_physical() for name, kind in levels.items())
    values, labels = sampler(features.columns).fit_resample(codes.to_numpy(), table["Class"].to_numpy())
    balanced = pl.DataFrame(values, schema=features.columns, orient="row").with_columns(Class=labels)
    if levels:
        # The new rows get no ID, time or note, which is less than Ballast writes.
        named = (pl.lit(kind.categories).gather(pl.col(name).cast(pl.UInt32)).alias(name) for name, kind in levels.items())
        balanced = pl.concat([table, balanced.slice(len(table)).with_columns(named)], how="diagonal")
    balanced.write_csv(target) if target.endswith(".csv") else balanced.write_parquet(target)
    return labels


print("/".join(map(str, np.bincount(with_pandas() if library == "pandas" else with_polars()))))
