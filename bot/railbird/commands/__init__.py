"""One module for each command, named after it. `railbird.catalogue` finds them."""
