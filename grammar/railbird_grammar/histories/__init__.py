"""Hand histories as the sites write them: a module for each, over one ledger."""
