"""Building programs in other languages than Python."""
