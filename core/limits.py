"""The sizes above which a run is refused. Each exceeds what real studies need."""

MAX_CLASSES = 1_000
MAX_STRATA = 20_000
MAX_GROUPS = 200
MAX_SAMPLES = 10_000_000
MAX_REPLICATES = 100_000
MAX_SEED = 2**31 - 1
MAX_TEXT_BYTES = 1_000_000_000  # of a delimited file, which is read whole
MAX_MAPS = 20  # compared on one sample
