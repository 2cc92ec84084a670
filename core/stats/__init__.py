"""The formulas: arrays in, frozen results out. NaN stands for undefined."""
