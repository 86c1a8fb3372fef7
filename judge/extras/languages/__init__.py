"""From a source file to a program: compilers, the build cache, and boxes."""
