"""One module for each command, named after it. The catalogue finds them."""
