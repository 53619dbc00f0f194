"""Starting hands: their scores and rankings, and how often they are played or folded to."""
