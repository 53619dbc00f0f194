"""Declaring commands and buttons, what they are given, and how they refuse."""
