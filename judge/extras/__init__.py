"""All that the harness can do without. These files import it, and only cli.py imports them.

hooks.py          what the harness asks of the extras during a run
commands/         every command but a plain `run`
advice/           hints, crashes, commands to paste, likely mistakes
formats/          targets that are more than a folder of cases
languages/        compilers, the build cache, and files that hold only the site's function
grading.py        the grader that uses all of those
running.py        --files, and the folder of links
problem_files.py  a problem's generator, validator, drawing and the like
"""
