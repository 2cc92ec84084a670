"""The reports, results files and tables of the comparisons."""
