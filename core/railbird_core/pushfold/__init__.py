"""The push/fold game: each player in turn goes all-in or folds, and at most three reach a showdown."""
