name: thematic-accuracy
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.44
  - sqlite>=3.45 # the solver may otherwise choose one that QGIS cannot start with
  - scipy
  - matplotlib-base
  - pandas # only for tests of the Python API
  - pytest
  - hypothesis
  - pip
  - setuptools
