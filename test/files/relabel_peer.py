"""Writes Parquet files with typed labels, and says what pandas and Polars read from their mapped copies."""

import json
import sys

import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq

CODES = [0, 1, 2] * 4


def write(folder):
    frame = pd.DataFrame(
        {
            "x": [row + 0.5 for row in range(12)],
            "size": pd.Categorical(["small", "large"] * 6, ["small", "large"], ordered=True),
            "wait": pd.to_timedelta(range(12), unit="s"),
            "seen": pd.date_range("2024-01-01", periods=12, tz="Europe/Berlin"),
        }
    )
    for kind in ["int8", "Int64", "float32", "category", "string"]:
        frame.assign(label=pd.Series(CODES).astype(kind)).to_parquet(f"{folder}/{kind}.parquet", row_group_size=5)
    plain = {"x": list(frame["x"]), "label": CODES}
    schema = pa.schema([("x", pa.float64()), pa.field("label", pa.int32(), nullable=False)])
    pq.write_table(pa.table(plain, schema), f"{folder}/required.parquet")
    enum = pl.col("label").cast(pl.String).cast(pl.Enum(["0", "1", "2"]))
    pl.DataFrame(plain).with_columns(enum).write_parquet(f"{folder}/enum.parquet")


def describe(before_path, after_path):
    before, after = pd.read_parquet(before_path), pd.read_parquet(after_path)
    return {
        "othersKept": before.drop(columns="label").equals(after.drop(columns="label")),
        "typeKept": str(before["label"].dtype) == str(after["label"].dtype),
        "pandas": [None if pd.isna(label) else label for label in after["label"].tolist()[:3]],
        "polars": pl.read_parquet(after_path)["label"].to_list()[:3],
    }


action, *paths = sys.argv[1:]
print(json.dumps(write(*paths) if action == "write" else [describe(*pair) for pair in zip(paths[::2], paths[1::2])]))
