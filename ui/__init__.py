"""The window and the labelling panel. They collect inputs, run algorithms and show results."""
