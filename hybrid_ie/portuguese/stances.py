"""The words for each stance, and for how votes are counted. Patterns are for folded text."""

import re

#: These two say a side with no other word's help. "Sim" and "favorável" also occur outside votes.
PLAINLY_FAVOR, PLAINLY_AGAINST = r"(?:a )?favor\b", r"contra\b"
FAVOR = rf"{PLAINLY_FAVOR}|favorave|sim\b"
AGAINST = rf"{PLAINLY_AGAINST}|contrari(?:[oa]s?|amente)\b|desfavorave|vencid"
ABSTENTION = r"abst(?:en|ev|iv|id|em)"
BLANK_VOTE = r"(?:em )?brancos?\b"
UNANIMITY, MAJORITY = r"unanim", r"maiori"
#: Beside a voter's name, these too mean against.
OPPOSES = r"discord|oposicao d|nao\b(?! \w)|(?<=votado )nao|(?<=votou )nao|(?<=votaram )nao"
#: Said of someone who did not come.
MISSES = r"falt(?:as?|ou|aram)\b"
#: How a list of those who came, or of those who did not, is announced.
ATTENDS = r"presentes\b|presencas?\b|comparec|chamada"
STAYS_AWAY = rf"{MISSES}|falt(?:ando|os|ava)|ausen|(?:nao|deix\w+ de)\s(?:\w+\s)?(?:comparec|presente|respond)"
#: Said of someone who takes no part in one vote.
STANDS_ASIDE = r"nao (?:particip|vot|tom\w+ parte|est\w+ presente|se encontr)|ausen|imped|escus"
#: Said of someone who goes out.
LEAVES = r"saiu|sairam|abandon|retir\w+-se"
#: Some such word is in nearly every sentence that tells of someone's coming in.
ARRIVES = (
    r"(?:re|ad)?entr(?!e\b|eg)|cheg|comparec|regress|retorn|volt|(?:re)?assum|retom|(?:re)?ingress|junt\w+-se"
    r"|(?:re)?integr|incorpor|presen[tc]|particip|assento|lugar|(?:re)?lig|(?:re)?conec|atras|tard"
    r"|contar com|de novo|(?:re)?aparec|acess|tom\w+ parte"
)
#: These say so with no other word's help.
RECUSES = (
    r"nao (?:particip|tom|interv|assist|acompanh)\w+ [\w ,]{0,30}(?:votac|deliberac|ponto)"
    r"|(?:declar|consider)\w+-se impedid|pedi\w+ escusa"
)
PLAINLY_STANDS_ASIDE = (
    rf"{RECUSES}|nao (?:vot(?:ou|aram)|particip\w+ [ao]s? (?:sr|senhor|vere))|(?:declar|consider)\w+ suspeicao"
    r"|nao (?:\w+ ){1,2}(?:votar\b(?! contra| a favor| favorav)|participar [nd]\w+ (?:\w+ e )?votac)"
    r"|(?:fora|exterior) d[ao] (?:sala|plenario|votacao)|sem a presenca d[oa]s? (?:sr|senhor|vere|deput|presid)"
    r"|(?:invoc|declar|aleg)\w+ (?:\w+ )?conflito de interesse"
)
PLAINLY_LEAVES = (
    r"ausent(?:ou|aram)|despedi(?:u|ram)-se|se retir(?:ou|aram)|retir(?:ou|aram)-se(?! [ao] (?:ponto|propost|assunto))"
    r"|sa(?:i|em|iu|iram) [ao]s? (?:sr|senhor|vere|deput)|dispensa\w* do rest|perd\w+ a (?:ligacao|conexao)"
    r"|(?:sai(?:u|ram)|abandon(?:ou|aram)|deix(?:ou|aram)) d?[ao]s? (?:sala|reuniao|sessao|plenario|trabalhos)"
)
HANDS_OVER_THE_CHAIR = re.compile(
    r"\b(?:(?:pass|transfer|transmit|entreg|assum)\w+ (?:\w+ )?a (?:presidencia|conducao dos)|a ser presidida)"
)

FOR = re.compile(FAVOR)
CASTING = re.compile(
    r"(?<!necessidade de )(?<!sem )(?<!recurso ao )voto de \W?(?:qualidade|minerva|desempate)|desempat(?:ou|ando)"
)
SECRET = re.compile(r"(?<!nao por )(?<!nao e por )(?:escrutinio|voto|votacao|sufragio|tipo:) secret")
_SPECIAL = r"dois tercos|2/3|maioria (?:qualificada|absoluta)|quorum"
SPECIAL_MAJORITY = re.compile(_SPECIAL)
FALLS_SHORT = re.compile(
    r"\b(?:nao|sem) (?:\w+ ){0,2}(?:alcanc|ating|obt[ei]|reun|logr|consegu|perf[ae]z)\w+ (?:[\w()]+ ){0,4}"
    rf"(?:{_SPECIAL}|maioria|(?:votos|numero) (?:necessari|exigid|suficient|minim))"
    r"|(?:insuficiencia|falta) de (?:votos|quorum)|votos insuficientes"
)
CHANGES_VOTE = re.compile(
    r"\b(?:por (?:lapso|engano|erro)\b|equivoc|engan(?:ou|ara|ado)|repeti\w+ (?:d?a )?votacao"
    r"|(?:rec?tific|corrig|alter|mud|troc)(?:ou|iu|aram|iram|ar|ir)\b[^.]{0,50}\b(?:voto|votar|abster))"
)
#: Wordings in which the stance word nearest to a name need not be that voter's stance in this vote.
HEDGE = re.compile(
    r"\b(?:(?:iria|ira|vai|ia|vao|irao)m?(?:-se| se)? (?:votar|abster)|votar(?:a|ao|iam?)|absteria"  # only intended
    r"|(?:reuniao|sessao|mandato|votacao) (?:anterior|passad[oa])|anteriormente|inicialmente|agora"  # an earlier one
    r"|nao (?:[\w.]+ ){0,6}vot(?:ou|aram|ado) (?:a favor|contra|\w*favoravelmente)"  # denied
    r"|(?:quanto|relativamente|no que \w+) a[os]* (?:ponto|alinea|artigo|numero)s?"  # on a part of the matter
    r"|respec?tivamente|[oa] primeir[oa] (?:por|com))\b"
)
_COLUMN = rf"(?:votos? )?(?:{PLAINLY_FAVOR}|{PLAINLY_AGAINST}|{ABSTENTION}\w+)"
TABLE_HEAD = re.compile(rf"\b{_COLUMN}[ |]+{_COLUMN}[ |]+{_COLUMN}")
#: As a note after a name in a list: "Ana Sá (ausente)", "Ana Sá – ausente, 1.ª Secretária".
NOTED_ABSENT = r"(?:\(|[-–—] )(?:ausente|faltou|licenciad[oa](?= ?\)))(?= ?[),;.])| f[ji]?(?: \|)?$"
