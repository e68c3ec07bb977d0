"""Write numbers out in words, as clerks do."""

_UNITS = (
    "zero um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze dezasseis dezassete "
    "dezoito dezanove"
)
_TENS = "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa"
_HUNDREDS = "cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos"
_ORDINALS = (
    "primeir segund terceir quart quint sext sétim oitav non",
    "décim vigésim trigésim quadragésim quinquagésim sexagésim septuagésim octogésim nonagésim",
    "centésim ducentésim tricentésim quadringentésim quingentésim sexcentésim septingentésim "
    "octingentésim noningentésim",
)
_FEMININE = {"um": "uma", "dois": "duas"}


def cardinal(number: int, *, feminine: bool = False) -> str:
    if number < 20:
        word = _UNITS.split()[number]
        return _FEMININE.get(word, word) if feminine else word
    if number < 100:
        head, rest = _TENS.split()[number // 10 - 2], number % 10
    elif number < 1000:
        head, rest = "cem" if number == 100 else _HUNDREDS.split()[number // 100 - 1], number % 100
    else:
        head, rest = "mil" if number < 2000 else f"{cardinal(number // 1000)} mil", number % 1000
    link = " " if rest > 100 and rest % 100 else " e "
    return head + link + cardinal(rest, feminine=feminine) if rest else head


def ordinal(number: int, *, feminine: bool = False) -> str:
    stems = [names.split()[digit - 1] for names, digit in zip(_ORDINALS, _digits(number), strict=True) if digit]
    stems += ["milésim"] * (number >= 1000)
    return " ".join(stem + ("a" if feminine else "o") for stem in reversed(stems))


def _digits(number: int) -> tuple[int, int, int]:
    return number % 10, number // 10 % 10, number // 100 % 10
