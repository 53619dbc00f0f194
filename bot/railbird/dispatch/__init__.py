"""From a request or a button press to its command, and the one place where errors are caught."""
