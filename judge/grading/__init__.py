"""From one run of a program to its verdict, and the reason for it."""
