"""The words for each stance. Patterns are for folded text."""

FAVOR = r"(?:a )?favor\b|favorave|sim\b"
AGAINST = r"contra(?:ri[oa]s?|riamente)?\b|desfavorave|vencid"
ABSTENTION = r"abst(?:en|ev|iv|id|em)"
#: Said of someone who takes no part in one vote.
STANDS_ASIDE = r"nao (?:particip|vot|tom\w+ parte|est\w+ presente|se encontr)|ausen|imped|escus"
#: Said of someone who goes out.
LEAVES = r"saiu|sairam|abandon|retir\w+-se"
#: These say so with no other word's help.
PLAINLY_STANDS_ASIDE = (
    r"nao (?:votou|votaram|(?:particip|tom|interv|assist)\w+ [\w ,]{0,30}(?:votacao|deliberacao|ponto))"
    r"|(?:declar|consider)\w+(?:-se impedid| suspeicao)|pedi\w+ escusa"
)
PLAINLY_LEAVES = (
    r"ausent(?:ou|aram)|se retir(?:ou|aram)|retir(?:ou|aram)-se(?! [ao] (?:ponto|propost|assunto))"
    r"|sai(?:u|ram) [ao]s? (?:sr|senhor|vere|deput)"
    r"|(?:sai(?:u|ram)|abandon(?:ou|aram)|deix(?:ou|aram)) d?[ao]s? (?:sala|reuniao|sessao|plenario|trabalhos)"
)
