# The oldest QGIS and Python that the plugin supports.
name: thematic-accuracy
channels:
  - conda-forge
  - nodefaults
dependencies:
  - qgis=3.40
  - python=3.11
  - sqlite>=3.45 # the solver may otherwise choose one that QGIS cannot start with
  - scipy
  - matplotlib-base
  - pandas # only for tests of the Python API
  - pytest
  - hypothesis
  - pip
  - setuptools
