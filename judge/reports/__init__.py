"""The same results for a terminal, a pipe, JSON and JUnit."""
