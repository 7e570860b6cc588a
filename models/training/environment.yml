channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu=2.13
  - py-opencv=5
  - numpy
  - mypy
  - ruff
