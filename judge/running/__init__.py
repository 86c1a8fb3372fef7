"""Building programs, and running them under limits."""
