"""Comparing analyses, maps and interpreters, and assessing presence models."""
