"""A small local judge for contest programs.

The harness is the files in this folder. A case goes through cli, problem and cases, runner, grade
and report, in that order. All the rest is in extras/, which can be deleted.
"""

__version__ = "0.12.0"
