"""Fails on every input."""

raise ValueError("on purpose")
