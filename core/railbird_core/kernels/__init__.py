"""Numba kernels. Importing Numba takes most of a second, so callers import these modules where they use them."""
