"""How one person's name may come to be written in two ways. Words are those of `name_words`."""

from hybrid_ie.portuguese.name_words import GIVEN_NAMES, SURNAMES
from hybrid_ie.portuguese.names import name_words

_PET_NAMES = {
    "Alberto": "Beto Berto", "Alexandra": "Xana", "Alexandre": "Alex Xande Xandão", "António": "Tó Toni Toninho Tonho",
    "Aparecida": "Cida Cidinha", "Aparecido": "Cido", "Beatriz": "Bia", "Benedito": "Dito Bené",
    "Carlos": "Carlinhos Carlão",
    "Conceição": "São Ceição", "Cristina": "Cris Tina", "Eduardo": "Edu Dudu", "Fernanda": "Nanda", "Fernando": "Nando",
    "Filomena": "Mena", "Francisca": "Chica", "Francisco": "Chico Chiquinho Xico", "Gilberto": "Gil Beto Giba",
    "Gustavo": "Guto", "Helena": "Lena", "Isabel": "Bel Belinha", "João": "Joãozinho Joca", "Joaquim": "Quim",
    "José": "Zé Zeca Zezinho Zezé Juca", "Luís": "Luisinho Luisão", "Manuel": "Manel Nelo", "Manoel": "Mané Maneco",
    "Marcos": "Marquinhos", "Margarida": "Guida", "Paulo": "Paulinho Paulão", "Pedro": "Pedrinho", "Rafael": "Rafa",
    "Roberto": "Beto Betinho", "Sebastião": "Tião", "Sérgio": "Serginho", "Teresa": "Teté Teresinha",
}  # fmt: skip
_FAMILIAR = {(pet, name_words(given)[0]) for given, pets in _PET_NAMES.items() for pet in name_words(pets)}
#: A son or grandson who bears an elder's name adds one of these.
GENERATIONS = frozenset(name_words("Filho Júnior Jr Neto Sobrinho"))
_KNOWN = frozenset(name_words(" ".join(GIVEN_NAMES | SURNAMES)))
_GIVEN = frozenset(name_words(" ".join(GIVEN_NAMES)))
_COMMONEST = frozenset(name_words("Ana António Carlos Francisco João Jorge José Luís Manuel Maria Paulo Pedro Rui"))
_SHORTEST_MISSPELT = 4


def is_given_name(word: str) -> bool:
    return word in _GIVEN


def is_very_common(given: str) -> bool:
    return given in _COMMONEST


def is_pet_name(word: str, given: str) -> bool:
    return (word, given) in _FAMILIAR


def is_one_slip_apart(one: str, other: str) -> bool:
    """A letter is added, dropped or changed, or two have changed places."""
    short, long = sorted((one, other), key=len)
    if one == other or len(long) < _SHORTEST_MISSPELT or len(long) > len(short) + 1:
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    is_swapped = short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]
    return is_swapped or short[at + 1 :] == long[at + 1 :]


def are_two_names(one: str, other: str) -> bool:
    """Whether each is a name in its own right, as Paulo and Paula are, or Daniel and Daniela."""
    short, long = sorted((one, other), key=len)
    is_feminine = long == f"{short}a" or (one[:-1] == other[:-1] and {one[-1], other[-1]} == {"a", "o"})
    return is_feminine or {one, other} <= _KNOWN
