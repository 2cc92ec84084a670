"""Outputs: staged, written, styled, and published only when a run succeeds."""
