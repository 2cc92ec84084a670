"""Random, systematic, supplemental and record selection."""
