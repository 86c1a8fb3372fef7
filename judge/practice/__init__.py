"""Help for someone who is learning a problem. A passing `make judge` loads none of it."""
