"""Sample size, allocation, substratification and precision forecasts."""
