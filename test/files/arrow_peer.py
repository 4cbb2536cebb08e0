"""Writes and reads files with pyarrow and pandas for the tests beside it. Each command prints JSON."""

import datetime as dt
import json
import math
import sys
import uuid
from decimal import Decimal

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

ROWS = 300
LABELS = ["rare" if row % 6 == 0 else "common" for row in range(ROWS)]


def plain(value):
    """A cell as JSON, spelled as Ballast's JSON Lines spell it."""
    if isinstance(value, float) and math.isnan(value):
        return None
    if isinstance(value, bytes):
        return value.decode()
    if isinstance(value, Decimal):
        return float(value)
    if isinstance(value, dt.datetime):
        return value.isoformat().replace("+00:00", "Z")
    if isinstance(value, (dt.date, dt.time)):
        return value.isoformat()
    if isinstance(value, uuid.UUID):
        return str(value)
    if isinstance(value, dict):
        return {key: plain(member) for key, member in value.items()}
    if isinstance(value, list):
        is_map = value and isinstance(value[0], tuple)
        return plain(dict(value)) if is_map else [plain(item) for item in value]
    return value


def records(*paths):
    return [plain(pq.read_table(path).to_pylist()) for path in paths]


def every_type():
    random = np.random.default_rng(0)
    start = dt.datetime(2024, 1, 1)

    def column(cell, kind):
        return pa.array([None if row % 7 == 3 else cell(row) for row in range(ROWS)], kind)

    def whole(bound):
        return int(random.integers(bound))

    columns = {
        "id": pa.array([2**63 + 7 * row for row in range(ROWS)], pa.uint64()),
        "tiny": column(lambda _: whole(256) - 128, pa.int8()),
        "unsigned": column(lambda _: 2**31 + whole(1000), pa.uint32()),
        "long": column(lambda _: whole(10**12), pa.int64()),
        "half": pa.array(random.normal(size=ROWS).astype("float16")),
        "single": column(lambda _: round(random.normal(), 3), pa.float32()),
        "double": column(lambda row: math.nan if row % 12 == 0 else random.normal(), pa.float64()),
        "price": column(lambda _: Decimal(whole(10**6) - 5000) / 100, pa.decimal128(9, 2)),
        "vast": column(lambda row: Decimal(f"{10**40 + row}.25"), pa.decimal256(50, 2)),
        "flag": column(lambda _: whole(2) == 1, pa.bool_()),
        "colour": column(lambda _: ["red", "grün"][whole(2)], pa.string()).dictionary_encode(),
        "day": column(lambda row: (start + dt.timedelta(row)).date(), pa.date32()),
        "local": column(lambda row: start + dt.timedelta(hours=row), pa.timestamp("ms")),
        "zoned": column(lambda row: 10**18 + row, pa.timestamp("ns", "Europe/Paris")),
        "clock": column(lambda row: dt.time(row % 24, 30), pa.time64("us")),
        "blob": column(lambda row: bytes([255, row % 256]), pa.binary()),
        "tags": column(lambda row: [row, None][: row % 3], pa.list_(pa.int32())),
        "place": column(lambda row: {"x": row / 2, "names": ["a"] * (row % 3)}, None),
        "lookup": column(lambda row: [("k", row)], pa.map_(pa.string(), pa.int64())),
        "nothing": pa.nulls(ROWS),
        "label": pa.array(LABELS),
    }
    table = pa.table(columns)
    return table.cast(table.schema.set(0, table.schema.field(0).with_nullable(False)))


def write_every_type(path, options):
    pq.write_table(every_type(), path, row_group_size=110, data_page_size=200, write_batch_size=16, **json.loads(options))


def compare_balanced(source_path, output_path, provenance_path):
    """Names the columns in which a balanced Parquet file breaks a rule."""
    source, output = pq.read_table(source_path), pq.read_table(output_path)
    rows = pd.read_csv(provenance_path).query("kind != 'removed'")
    faults = {"rows": output.num_rows, "sameSchema": source.schema.equals(output.schema), "changed": [], "blended": []}
    for name in source.column_names:
        before, after = source[name].to_pylist(), output[name].to_pylist()
        for cell, kind, first, second in zip(after, rows.kind, rows.source_row, rows.neighbor_row, strict=True):
            parents = [before[first], before[int(second)]] if kind == "synthetic" else [before[first]]
            if repr(cell) in map(repr, parents):
                continue
            is_between = len(parents) == 2 and None not in [cell, *parents] and min(parents) <= cell <= max(parents)
            names = faults["blended" if is_between else "changed"]
            if name not in names:
                names.append(name)
    return faults


def write_frame(*paths):
    random = np.random.default_rng(1)
    frame = pd.DataFrame(
        {
            "account": 2**60 + 3 * np.arange(ROWS),
            "count": random.integers(0, 90, ROWS),
            "amount": np.where(np.arange(ROWS) % 9 == 4, np.nan, random.normal(size=ROWS).round(4)),
            "flag": random.random(ROWS) < 0.5,
            "city": random.choice(["Zürich", "a, b", 'say "hi"'], ROWS),
            "seen_at": pd.date_range("2024-01-01 17:51", periods=ROWS, freq="61min"),
            "label": LABELS,
        }
    )
    for path in paths:
        if path.endswith(".jsonl"):
            frame.to_json(path, orient="records", lines=True, date_format="iso")
        elif path.endswith(".xlsx"):
            frame.astype({"account": str}).to_excel(path, index=False)
        else:
            (frame.to_parquet if path.endswith(".parquet") else frame.to_csv)(path, index=False)


def read_frame(path):
    if path.endswith(".parquet"):
        return pd.read_parquet(path)
    if path.endswith(".jsonl"):
        return pd.read_json(path, lines=True, precise_float=True)
    if path.endswith(".xlsx"):
        return pd.read_excel(path)
    return pd.read_csv(path, parse_dates=["seen_at"], float_precision="round_trip")


def describe_frames(*paths):
    """The kind of each column, the number of rows, and the first rows, as pandas reads each file."""
    return [
        {
            "kinds": "".join(dtype.kind for dtype in frame.dtypes),
            "rows": len(frame),
            "head": frame.head(ROWS).to_csv(index=False),
        }
        for frame in map(read_frame, paths)
    ]


def read_column_order(path, name):
    """The number of rows, and the first at which a column fails to rise."""
    values = pq.read_table(path, columns=[name])[name].to_numpy() if path.endswith(".parquet") else pd.read_csv(path)[name]
    falls = np.flatnonzero(np.diff(values) <= 0)
    return {"rows": len(values), "firstFall": int(falls[0]) + 1 if len(falls) else None}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
