channels:
  - conda-forge
dependencies:
  - python=3.12
  - imbalanced-learn=0.14
  - scikit-learn=1.8
  - py-xgboost-cpu>=3
  - pandas
  - polars
  - pyarrow
  - openpyxl
