# R, for the tests that run the supplement's script, the reference cases and the benchmarks.
name: thematic-accuracy-r
channels:
  - conda-forge
  - nodefaults
dependencies:
  - r-base
  - r-survey
  - r-jsonlite # only for tests/reference/area_cases.R
  - r-proc # only for benchmarks/proc_models.R
