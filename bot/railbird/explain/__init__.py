"""From the core's results to replies and to the public JSON, which is written out key by key."""
