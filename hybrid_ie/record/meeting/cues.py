"""The kinds of token, and the words that say who attended. Patterns read folded text; the first that matches wins."""

import re
from enum import Enum, auto


class Kind(Enum):
    NAME = auto()
    ROLE = auto()
    PARTY = auto()
    BODY = auto()
    PRESENT = auto()
    ABSENT = auto()
    CHAIR = auto()
    CLERK = auto()
    GUEST = auto()
    REPLACING = auto()  # the stand-in comes before it
    REPLACED = auto()  # the stand-in comes after it
    MARK = auto()
    FILLER = auto()
    WORD = auto()


STATUSES = (Kind.PRESENT, Kind.ABSENT, Kind.CHAIR, Kind.CLERK, Kind.GUEST)
_BE = r"(?:se )?(?:est(?:eve|iveram|ando|ava|avam|ar|a|ao)|pode estar|puderam estar|encontra\w+|ach\w+)(?:-se)?"
_ALSO = r"(?:tambem|ainda|igualmente)"
_CUES = {
    Kind.WORD: [
        r"(?:sem|nenhuma?|nao (?:se )?(?:hav|houve|regist|verific|tendo)\w*(?: \w+ado)?) (?:\w+quer )?(?:falt"
        r"|ausen)\w*",
        r"presente (?:ac?ta|reuniao|sessao|mandato|ano)|^presente(?= \w)|fo(?:i|ram) presentes?",
        r"presen(?:tes?|ca) (?:n[ao]s?|num|numa|em) (?!reuniao|sessao|sala|plen|mes[am]|inicio|substitu|repres)\w+",
        r"(?:juri|comissao|conselho)(?: \w+){0,3} (?:compost|constituid|presidid)[oa]",
    ],
    Kind.FILLER: [
        r"por (?:motivos?|razo\w+|se encontrar|estar|doenca|ferias)\b[^,;:().\t]*?"
        r"(?= e | [oa]s? (?:s\w*r|vere)|[,;:().\t]|$)",
        r"(?:nao |in)?justificad\w+|por videoconferencia|tend[oa] sido|foi|foram",
        r"que(?= substitu)|(?:que )?se fez|fez-se|fizeram-se",
    ],
    Kind.ABSENT: [
        rf"nao (?:{_BE} presentes?|(?:pode |puderam |tendo )?comparec\w+|particip\w+ n\w+ (?:reuniao|sessao))",
        r"falt(?:ou|aram|as?|ando|ado|os[oa]s?)|ausen(?:tes?|cias?)|nao comparencia|deix\w+ de comparecer",
        r"(?:com|a) excep?cao|excep?to|licenciad[oa]s?(?=\W*$|\))",
        r"(?:pedi|solicit|requer)\w+ (?:de |a )?(?:sua )?suspensao",
    ],
    Kind.REPLACING: [
        r"em substituicao|substitu(?:indo|iu|iram|i|em)|a substituir|no lugar|na vaga",
        r"em representacao(?= d[oa] (?:s\w*r\S* )?presid)",
    ],
    Kind.REPLACED: [r"substitu(?:id[oa]s?|icoes|icao|ir)|representad[oa]s?(?= p[eo])"],
    Kind.CLERK: [
        r"secretari(?:ou|aram|ad[oa]s?|ando|ar)|coadjuvad[oa]s?|redigi\w+|lavr(?:ad[oa]|ou)|comigo",
        r"(?:elaboracao|redac?cao) da (?:presente )?ac?ta",
    ],
    Kind.GUEST: [
        rf"assisti\w+|{_BE},? {_ALSO},? presentes?|{_ALSO} {_BE} presentes?|outr[oa]s presen\w+",
        rf"(?:presentes?|particip\w+|comparec\w+|contou),? {_ALSO}(?:,? com a presenca)?",
    ],
    Kind.CHAIR: [r"sob (?:a )?(?:presidencia|direc?cao)|presid(?:id[oa]|iu|indo)|presidencia(?= ?:)|declarou aberta"],
    Kind.PRESENT: [
        r"presentes?|presencas?|comparec(?:eram|eu|endo|ido|imento)|comparencia|participa(?:ram|ntes|cao|ndo)",
        r"responderam(?: a chamada)?|compost[oa]|constituid[oa]|composicao|reuni(?:ram|dos)(?:-se)?",
    ],
}
CUE = re.compile("(?:" + "|".join(f"({'|'.join(patterns)})" for patterns in _CUES.values()) + r")(?!\w)")


def cue_kind(match: re.Match[str]) -> Kind:
    return list(_CUES)[(match.lastindex or 1) - 1]
