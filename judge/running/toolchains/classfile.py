"""Reading the methods of a compiled Java class."""

import io
from pathlib import Path
from typing import NamedTuple

PUBLIC, PRIVATE, STATIC = 0x1, 0x2, 0x8
TEXT, LONG, DOUBLE = 1, 5, 6  # tags of constants
# The bytes that follow a constant's tag, where they are not 4.
CONSTANT_SIZES = {LONG: 8, DOUBLE: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}


class Method(NamedTuple):
    name: str
    descriptor: str
    flags: int


class JavaClass(NamedTuple):
    name: str  # with its package
    version: int
    is_public: bool
    methods: list[Method]

    @property
    def short_name(self) -> str:
        return self.name.split(".")[-1]


class Reader(io.BytesIO):
    def number(self, size: int = 2) -> int:
        return int.from_bytes(self.read(size))

    def texts(self) -> dict[int, str]:
        """The texts among the constants, by their index."""
        texts, index, end = {}, 1, self.number()
        while index < end:
            tag = self.number(1)
            if tag == TEXT:
                texts[index] = self.read(self.number()).decode(errors="replace")
            else:
                self.read(CONSTANT_SIZES.get(tag, 4))
            index += 2 if tag in (LONG, DOUBLE) else 1
        return texts

    def members(self, texts: dict[int, str]) -> list[Method]:
        """The fields or the methods, which are laid out alike."""
        members = []
        for _ in range(self.number()):
            flags, name, descriptor = self.number(), self.number(), self.number()
            members.append(Method(texts[name], texts[descriptor], flags))
            for _ in range(self.number()):  # attributes: a name, a length and the contents
                self.number()
                self.read(self.number(4))
        return members


def read_class(file: Path, root: Path) -> JavaClass:
    reader = Reader(file.read_bytes())
    reader.read(6)  # the magic number and the minor version
    version = reader.number()
    texts = reader.texts()
    flags = reader.number()
    reader.read(4)  # this class and its parent
    reader.read(2 * reader.number())  # its interfaces
    reader.members(texts)  # its fields
    name = ".".join(file.relative_to(root).with_suffix("").parts)
    return JavaClass(name, version, bool(flags & PUBLIC), reader.members(texts))
