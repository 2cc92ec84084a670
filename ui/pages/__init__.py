"""The pages of the window. Each one runs an algorithm."""
