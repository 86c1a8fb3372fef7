def largest(numbers):
    raise NotImplementedError


# ---- Standard input and output.

if __name__ == "__main__":
    print(largest([int(word) for word in input().split()]))
