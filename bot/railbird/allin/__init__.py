"""What `push` and `call` share: reading the spot, and explaining the answer."""
