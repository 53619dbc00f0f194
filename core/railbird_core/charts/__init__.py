"""No-limit strategy before the flop: a solver over the 169 classes, with play after the flop estimated."""
