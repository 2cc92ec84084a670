"""One algorithm per module: declare parameters, read, call the core, write."""
