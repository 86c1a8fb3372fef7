"""What is said about a failure, beyond its verdict."""
