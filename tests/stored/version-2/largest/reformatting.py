def reformat(text):
    return " ".join(text.replace(",", " ").split()) + "\n"
