"""Targets that are more than a folder of cases. Each other tool's format has a module."""
