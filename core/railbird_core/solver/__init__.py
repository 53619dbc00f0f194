"""The heads-up equilibrium from a flop, turn or river."""
