"""The benchmark. It reports figures beside their targets, and never fails on them: machines are noisy."""
