"""Hands as people tell them, in prose or shorthand."""
