"""The panel in which sample units are given their reference labels."""
