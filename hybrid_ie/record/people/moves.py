"""The words that tell of someone leaving, arriving or standing aside. Patterns read folded text.

They err on the wide side: a false alarm withholds an inferred vote, and a miss invents one.
"""

import re
from enum import Enum, auto


class Move(Enum):
    LEAVES = auto()
    MAY_LEAVE = auto()  # by a verb that has other senses
    STANDS_ASIDE = auto()
    ARRIVES = auto()


_ROOM = r"(?:sala|salao|reuniao|sessao|plenario|trabalhos|recinto|assembleia|votacao)\b"
_WHO = r"(?:sr|senhor|vere|presid|deput|membro|vice|eleit|dr|eng)"
_ASIDE = r"(?:,[^,]{1,40},| \w+mente)?"
_TAKES_PART = (
    r"(?:particip(?:ou|aram|ado|ando|ara?|arao|aria|ava|a)|vot(?:ou|aram|ado|ando|ara?|arao|aria|ava|a)|tom\w+ parte"
    r"|assist(?:iu|iram|ido|indo|ir)|interv(?:eio|ieram|indo|ir)|deliber(?:ou|aram|ar)|exerc\w+ o \w* ?direito)\b"
)
_PATTERNS = {
    Move.LEAVES: [
        r"ausent(?:ou|aram|ar|ado|ando|am?-se)\b|deix\w+ de (?:estar presente|particip)",
        r"(?:abandon\w+|retir(?:ou|aram|ar|ado|ando|am?)(?=-se| d[ao] (?!reuniao|sessao|votacao))|se retir\w+"
        rf"|sa(?:i(?:u|ram|r|do|da|ndo)?|em)|deix(?:ou|aram))(?:-se)?{_ASIDE} (?:d?[ao]s?|dest[ae]) {_ROOM}",
    ],
    Move.MAY_LEAVE: [
        r"(?:sai(?:u|ram)|retir(?:ou|aram|ar|am?)-se|se retir(?:ou|aram|ar)|abandon(?:ou|aram)|(?:de|para|que) sair"
        r"|(?:tinha|havia)m? saido|substitui(?:d[oa]s?|u|r)|(?:foi|foram|ir)(?:-se)? embora)\b",
        rf"(?:saida d[aeo]s?|(?:sai|saem|faltavam?|sem) [ao]s?|-se a falta d[ao]s?) {_WHO}|nao compareceu",
        r"deix(?:ou|aram) (?:os pacos|o edificio|as instalacoes)|ced(?:eu|eram) o (?:seu )?lugar|renunciou ao",
        r"perd\w+ (?:[ad]+ )?(?:ligacao|conexao)|(?:deslig|desconect)(?:ou|aram)-se",
        r"(?:est|encontr)[\w-]+ (?:em gozo )?de (?:ferias|baixa|licenca)|mandato suspenso",
        rf"todos,? menos|nao est(?:eve|iveram) [ao]s? {_WHO}",
    ],
    Move.STANDS_ASIDE: [
        rf"nao (?:\w+{_ASIDE} ){{0,2}}{_TAKES_PART}",
        rf"(?:recus\w+|abst\w+|dispens\w+|inibid[oa]s?)(?:-se)? (?:a |de |em )?{_TAKES_PART}",
        r"nao (?:\w+ )?(?:est|encontr|ach)\w+ (?:presente|n[ao] (?:sala|plenario))|fora d[ao] (?:sala|plenario)",
        rf"sem (?:a (?:presenca|participacao)|(?:a intervencao|os? votos?) d[ao]s? {_WHO})|excluid[oa]s? da votacao",
        rf"ausentes?\b|ausencias?(?: \w+)? d[aeo]s? {_WHO}|(?:na|com a) ausencia",
        r"impedid[oa]s?\b(?! de (?!partic|vot|interv))|escus(?:a|ou)\b|impedimento\b|conflito de interesse",
        r"(?:so|apenas) (?:participou|assistiu|esteve presente)",
        # Article 69 of the Code of Administrative Procedure lists the grounds for recusal.
        r"(?:declar|aleg|invoc)ou(?:-se)? (?:\w+ ){0,2}(?:suspei|incompatib|art\w*\W+\w?\W*69\b)",
    ],
    Move.ARRIVES: [
        r"(?:(?:re)?entr|cheg|regress|retorn|volt|retom|junt|reassum|integr|comparec)(?:ou|aram|iu|eu|[ai]d[oa]"
        r"|ando)(?:-se)?,? "
        rf"(?:(?:[\w,:]+ ){{0,4}}(?:{_ROOM}|lugar|presidencia|tarde|atras|entretanto)|(?:as|pelas) \w+ ?(?:h|:|\.\d)"
        rf"|(?:[oa]s?|d[oa]s?) {_WHO})",
        r"pass(?:ou|aram) a (?:\w+ )?(?:particip|integr|presente)|iniciou a (?:sua )?particip",
        rf"acab\w+ de (?:chegar|entrar)|tom(?:ou|aram) (?:assento|o seu lugar)|(?:entra|chega)m? [ao]s? {_WHO}",
        r"desculpas? pelo (?:seu )?atraso|a partir de\w+ (?:ponto|momento)[^.]{0,50}presen(?:te|ca)",
    ],
}
MOVES = {move: re.compile(rf"\b(?:{'|'.join(patterns)})") for move, patterns in _PATTERNS.items()}
#: A meeting that starts again, with a new roll call.
RESUMES = re.compile(r"\b(?:reab(?:ert|ri)|retom|reinici|recomec|prosseg)\w+ [^.]{0,90}\bpresen(?:tes|ca)")
#: Each pattern holds a word that starts with one of these. They are sought first, as the patterns are slow.
STEMS = re.compile(
    r"\b(?:re)?(?:ausen|abandon|retir|sa[ie]|deix|entr[oa]|cheg|regress|retom|retorn|volt|compare|particip"
    r"|impedi|escus|substitu|presen|junt|reassum|integr|vot[oa]|fora|conflito|embora|falta|sem [ao]|ced[e]|renunc|perd"
    r"|deslig|desconec|assist|interv|exerc|tom\w+ parte|nao|recus|suspei|incompat|69|reab|reinici|recomec|prosseg"
    r"|ferias|baixa|licenca|suspenso|menos|tom\w+ (?:assento|o seu)|atraso|partir)"
)
