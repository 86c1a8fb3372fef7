"""Help for someone who is learning a problem."""
