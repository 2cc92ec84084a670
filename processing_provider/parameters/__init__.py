"""Parameter definitions, and their values as the arguments of `core`."""
