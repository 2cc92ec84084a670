"""Layers and files as columns."""
