"""What is kept between restarts. These functions block; one that takes a connection joins its transaction."""
