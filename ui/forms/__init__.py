"""Forms that are generated from the parameter definitions of an algorithm."""
