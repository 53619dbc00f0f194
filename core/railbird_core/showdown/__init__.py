"""Hands that go to showdown: equity, made hands and draws."""
