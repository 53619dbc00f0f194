"""Going over a played hand: what happened, and what each decision was worth."""
