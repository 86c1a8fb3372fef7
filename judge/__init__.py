"""A small local judge for contest programs."""

__version__ = "0.2.0"
