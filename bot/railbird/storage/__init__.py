"""What is kept between restarts. Each public function is one transaction, and blocks."""
