"""Hands on a board: what they have made, what they draw to, and what a bet costs."""
