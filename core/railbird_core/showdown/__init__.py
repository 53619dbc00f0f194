"""Equity: each player's share of the pot when the cards are turned up."""
