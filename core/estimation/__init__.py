"""From a sample and its design to frozen results."""
