def crop(case, output, answer):
    return f"{len(case.split())} numbers"
