"""An answer as data, the words for its figures, and its picture."""
