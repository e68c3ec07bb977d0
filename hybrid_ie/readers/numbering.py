"""Write the numbers that lists leave to be computed."""

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9}
_ROMAN |= {"v": 5, "iv": 4, "i": 1}


def list_number(number: int, style: str) -> str:
    """The style is the list's usual first number: 1, 01, 1.º, a, A, i or I."""
    if style in ("a", "A") and 0 < number < 1000:
        return chr(ord(style) + (number - 1) % 26) * ((number - 1) // 26 + 1)
    if style in ("i", "I") and 0 < number < 4000:
        numeral = ""
        for letters, value in _ROMAN.items():
            times, number = divmod(number, value)
            numeral += letters * times
        return numeral.upper() if style == "I" else numeral
    return {"01": f"{number:02}", "1.º": f"{number}.º"}.get(style, str(number))
