"""The one account of a situation: the table, what is known of each player, and the action so far."""
