"""Interned strings: names as small integers, which columns hold and kernels compare."""


class Symbols:
    """A string interner. Its numbers depend on history: never sort by them or save them."""

    def __init__(self) -> None:
        self.names = [""]
        self.numbers = {"": 0}

    def number(self, name: str) -> int:
        number = self.numbers.get(name)
        if number is None:
            if not isinstance(name, str):
                raise TypeError(f"expected a name, not {name!r}")
            number = self.numbers[name] = len(self.names)
            self.names.append(name)
        return number
