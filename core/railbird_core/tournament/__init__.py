"""What chips are worth when there are prizes."""
