"""Keeping a program's output and a file's name as text, on a screen and in a command."""

import os
import shlex


def visible(text: str) -> str:
    """The text with every control code, invisible character and stray byte as an escape."""

    def escape(char: str) -> str:
        is_stray_byte = "\udc80" <= char <= "\udcff"
        return f"\\x{ord(char) - 0xDC00:02x}" if is_stray_byte else ascii(char)[1:-1]

    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else escape(char) for char in text)


def visible_lines(text: str) -> list[str]:
    return [visible(line) for line in text.split("\n")]


def quote(word: str) -> str:
    """One word of a shell command, safe both to show and to paste."""
    if word.isprintable():
        return shlex.quote(word)

    def escape(byte: int) -> str:
        return chr(byte) if 32 <= byte < 127 and byte not in b"'\\" else f"\\{byte:03o}"

    return f"$'{''.join(map(escape, os.fsencode(word)))}'"
