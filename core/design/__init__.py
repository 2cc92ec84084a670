"""The sampling design: its stored fields, its resolution and its validation."""
