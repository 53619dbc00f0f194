"""Who asks, and what a quiz stores."""
