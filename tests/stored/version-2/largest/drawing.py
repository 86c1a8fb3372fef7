def draw(case, output, answer):
    return f"{case.strip()} -> {output.strip()}"
