"""Reconciles what a record claims with the referee's ruling. `assumptions.py` is what a `clean` outcome rests on."""
