"""Error matrices as people and programs save them."""
