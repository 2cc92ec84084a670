"""Matching and recoding class labels."""
