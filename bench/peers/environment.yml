channels:
  - conda-forge
dependencies:
  - python=3.12
  - imbalanced-learn=0.14
  - scikit-learn=1.8
  - xgboost=3.*=cpu*
  - pandas
  - polars
  - pyarrow
  - openpyxl
