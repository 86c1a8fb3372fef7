"""The recipe for Rust."""

import sys

from ...records import Verdict
from ..builds import Build
from ..programs import Program
from .cache import Ingredients, build_or_reuse, digest
from .native import MACOS_STACK

FLAGS = ["-O", "--edition=2021", "--crate-name=main", "--emit=link,dep-info"]
if sys.platform == "darwin":
    FLAGS.append(f"-Clink-arg={MACOS_STACK}")


def make(build: Build) -> Program:
    def find_ingredients() -> Ingredients | None:
        version, code = build.run(["rustc", "-vV"]), build.path.read_bytes()
        if version.verdict != Verdict.AC or b"#[link" in code:
            return None
        return Ingredients(digest(version.output.read_bytes(), code), [build.source])

    def compile_it() -> bool:
        build.check(build.run(["rustc", *FLAGS, "--out-dir", build.out, build.path]))
        # Each file that was read has a line "NAME:" to itself, and each variable a comment.
        lines = (build.out / "main.d").read_bytes().splitlines()
        return sum(line.endswith(b":") or line.startswith(b"#") for line in lines) == 1

    build_or_reuse(build, FLAGS, find_ingredients, compile_it)
    return build.program("rust", build.out / "main")
