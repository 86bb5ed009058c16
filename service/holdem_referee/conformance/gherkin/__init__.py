"""Scenarios against a referee or somebody else's engine, and the pytest plugin."""
