"""How Portugal and Brazil write an address. Patterns read folded words and marks, each followed by one space."""

import re

_WAYS = (
    "r|rua|av|avenida|travessa|largo|praca|praceta|alameda|estrada|beco|caminho|calcada|bairro|lugar"
    "|avda|trav|tv|lg|pc|pca|estr|urb|viela|ruela|quelha|canada|azinhaga|rampa|ladeira|escadinhas|rotunda|servidao"
    "|rodovia|urbanizacao|loteamento|condominio"
)
#: How an address starts.
WAYS = re.compile(_WAYS)
#: A word that says that someone lives at the address which follows.
LIVES_AT = re.compile(r"resid(?:entes?|e|em|ia|indo|encia)|mora(?:m|da|dora?)?|domicili\w+|vivem?")
#: What may be someone's home.
DWELLING = re.compile(
    r"moradias?|habitacao|fracc?(?:ao|oes)|residencias?|apartamentos?|vivendas?|predio|imovel|fogo|quintal|garagem"
    r"|barraca"
)

# These are ordinary words too, so only a door number or a name makes an address of them.
_PLACES = "quinta|monte|sitio|vila|patio|jardim|conjunto|residencial|chacara|povoado|assentamento|linha|edificio"
PLACES = re.compile(_PLACES)
_SIGN = r"(?:(?:n|nos?|nr|nro|num|numeros?) (?:[.°:] |[os] ){0,4}(?:de policia )?)"
_UNITS = (
    r"lotes?|lt|quadra|qd|bloco|bl|casa|porta|entrada|apartamento|apto?|ap|fracc?ao|andar|piso|conjunto|conj"
    r"|caixa postal|apartado"
)
_NUMBERED_THINGS = (
    r"lei|decreto|processo|proc|artigo|art|ponto|oficio|edital|proposta|informacao|requerimento|indicacao|projec?to"
    r"|contrato|alvara|auto|ata|acta|fase|matricula|protocolo|estacionamento|parcela|talhao|sepultura"
)
_GRAMMAR = r"[ao]s?|aos?|em|n[ao]s?|n|com|para|por|pel[ao]s?|entre|ate|que|sob|sobre|junto|desde|um|uma|se|foi|nest[ae]"
_ROAD = rf"(?:nacional|municipal|regional|estadual|federal|vicinal|rural) {_SIGN}?\d+ "  # the number is no door
_ENDS_A_NAME = rf"(?:{_GRAMMAR}|{_NUMBERED_THINGS}) |(?:estrada |caminho )?{_ROAD}"
_WORD = rf"(?:(?!{_ENDS_A_NAME})(?:[a-z]{{1,4}} \. (?:° )?(?=[a-z])|[a-z]+ (?:[°'] |- (?=[a-z]))?))"
_DAY = r"(?:\d{1,2} (?:\. )?(?:° )?de )"
_NAME = rf"(?:(?:\d{{1,3}} |a |{_ROAD})(?=,|{_SIGN})|(?:{_WORD}|{_DAY}){{1,8}}?)"
_STREET = rf"(?:r \. |(?!r )(?:{_WAYS}) (?:\. )?){_NAME}"

_MEASURE = r"(?:/ \d{4} |[.,] \d+ (?:[.,] \d+ )?)?(?:€|%|(?:m|metros|euros|reais|h|horas|dias|anos|votos) )"
_NO_DOOR = rf"{_MEASURE}|/ (?:19|20)\d\d |[.,] \d{{3}} [.,] \d"
_FIGURE = rf"(?:(?:\d{{1,2}} \. \d{{3}}|\d{{1,5}}|\*) (?!{_NO_DOOR})(?:- [a-d] |[b-d] )?)"
_FIGURES = rf"{_FIGURE}(?:(?:[ae/] |, (?=\d+ e )){_FIGURE}(?!de |(?:\. )?° ))*"
_SIDE = r"(?:(?:esq|esquerdo|dto|dt|drt|dir|direito|frente|frt|tras|fundos|centro|andar|piso) (?:\. ° |° )?)"
_FLOOR = rf"(?:(?:\d{{1,2}} (?:\. )?° (?:{_SIDE}+|[a-h] (?=[,.;]))|(?:r / c|res (?:- )?do (?:- )?chao) {_SIDE}?))"
_UNIT = rf'(?:(?:{_UNITS}) (?:\. )?{_SIGN}?(?:" )?(?:[b-z] (?:- )?{_FIGURE}?|a (?=[,.;"])|{_FIGURES}))'
_POSTCODE = r"(?:(?:cep (?:: )?)?(?:\d{4,5}|\d\d \. \d{3}) - \d{3} )"
_DOOR = rf"(?:{_POSTCODE}|{_FLOOR}|{_UNIT}|{_SIGN}{_FIGURES})"
_BARE = rf"(?:, {_FIGURES}(?!de |(?:\. )?° |: \d)|{_FIGURES}(?=, [a-z]|, {_POSTCODE}|em |n[ao] |$|(?:, |- )?{_FLOOR}))"
_BY = r"(?:(?:em frente|frente|defronte|junto|proximo|altura|ao lado|n[ao]|com|aos?|do|[ao]|residencia|de) ){0,4}"
_NEXT = rf"(?:[,(-] )?{_BY}{_DOOR}"
_MORE = rf"(?:(?:[,./-] |d[ao] )?{_DOOR}){{0,6}}"
_PLACE = rf"(?:{_PLACES}) {_NAME}"
#: A street or place with a door, lot, floor, flat or postcode, in either order; or a block and a lot with no street.
NUMBERED_ADDRESS = re.compile(
    rf"(?<![^ ])(?:{_STREET}(?:{_NEXT}|{_BARE})|{_PLACE}(?:[,-] )?{_DOOR}"
    rf"|(?:residencia|moradia|casa)s? (?:de )?{_SIGN}{_FIGURES}"
    rf"|{_DOOR}{_MORE}(?:, )?[dn][ao] (?:(?:{_WAYS}) (?:\. )?)(?:{_WORD}|{_DAY}){{1,5}}"
    rf"|(?=quadra |qd |bloco |lote |sq[ns] |q[ni][a-z]? )(?:{_UNIT}|[a-z]+ {_FIGURE})(?:[,-] |d[ao] )?{_UNIT}){_MORE}"
)

_BODIES = (
    r"lda|ltda|eireli|s \. a|associacao|clube|cooperativa|fundacao|camara|prefeitura|junta|assembleia|secretaria"
    r"|escola|creche|emei|emef|hospital|ubs|centro|posto|biblioteca|museu|teatro|auditorio|pavilhao|salao|plenario|pacos"
)
_AT = r"(?:[,:(-] )?(?:(?:n[ao]|em|a|ao) )?$"
_SITUATED = r"(?:, )?(?:sit[ao]|situad[ao]|localizad[ao]) "
_NO_HOME = r"(?!predio|imovel|moradia|casa|habitac|terreno|fracc?ao|lote|obra|resid|mora|propriet)"
#: Ends the words before an address, if it is that of a firm, association or public body.
SEAT = re.compile(
    r"(?<![^ ])(?:(?:sede(?! d[ao] (?:municipio|concelho|freguesia|distrito))|sed[ei]ad[ao]|estabelecida) "
    rf"(?:{_NO_HOME}{_WORD}){{0,6}}(?:{_SITUATED})?"
    rf"|(?:{_BODIES}) (?:\. )?(?:{_NO_HOME}{_WORD}){{0,7}}{_SITUATED}){_AT}"
)
