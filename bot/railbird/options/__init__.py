"""The options that commands share, and the spots that they add up to."""
