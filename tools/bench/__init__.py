"""The benchmark. It reports figures, and never fails on them: machines are noisy."""
