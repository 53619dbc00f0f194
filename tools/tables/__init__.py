"""Generators of the tables in `railbird_core/data`. Run `python -m tools.tables [NAME...]`."""
