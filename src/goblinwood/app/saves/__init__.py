"""What is kept between runs: progress and settings."""
