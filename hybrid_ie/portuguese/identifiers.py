"""How Portugal and Brazil write the numbers that lead to one person. Patterns read folded text."""

import re

_GAP = r"(?:[ .\-–\xa0]| ?\r?\n ?| ?[.-] )?"
_ALONE, _NO_AMOUNT = r"(?<!\d)(?<!\d[.,/-])(?<![€$] )(?<![€$])", r"(?![.,/-]?\d| ?(?:€|eur|reais|esc|m2|m²))"
_PLATE = r"[a-z]{2} \d\d (?:\d\d|[a-z]{2})|\d\d [a-z]{2} \d\d|\d\d \d\d [a-z]{2}"
_PLATE_GAP = r"[\s.–-]{0,3}"


def _digits(*groups: int | str) -> str:
    return _GAP.join(rf"\d{{{group}}}" for group in groups)


#: These need no word before them. A firm's tax number starts with 5 or 6 in Portugal, and has a stroke in Brazil.
BY_SHAPE = re.compile(
    rf"\b(?:pt|br) ?\d\d(?:{_GAP}\d){{19,23}}(?: ?[cp] ?\d)?"  # IBAN
    r"|(?<![\w*])(?=[x*.]{0,12}\d)[\dx*]{3}\.[\dx*]{3}\.[\dx*]{3}-[\dx*]{2}(?![\w*])"  # a CPF, even if half masked
    rf"|(?<![\w/.-])(?:{_PLATE.replace(' ', '-')}|[a-z]{{3}}-?\d[a-j]\d\d)(?![\w/]|-\w)"  # a vehicle
    rf"|(?=[\d(+]){_ALONE}(?:"
    + "|".join(
        [
            rf"(?:\(?\+ ?|00)(?:351|55)\)?(?:{_GAP}\(?\d\)?){{9,11}}",
            rf"\d{{4}}(?:{_GAP}\d){{17}}",  # NIB
            rf"\(0?\d\d\){_GAP}(?:9{_GAP})?{_digits(4, 4)}",  # a Brazilian telephone
            rf"(?:\d\d[ -])?9[ .]?{_digits(4)}[ -]{_digits(4)}|\d\d [2-5]\d{{3}}-\d{{4}}",
            _digits(3, 3, 3, 2),  # CPF, and the social security numbers
            rf"(?=[1-49])(?:{_digits(3, 3, 3)}|{_digits(2, 3, 2, 2)}|{_digits(3, 2, 2, 2)}|{_digits(2, 3, 4)})",
            rf"{_digits(8, 1)}\s?[a-z]{{2}}\d",  # cartão de cidadão
            r"\d{1,2}\.\d{3}\.\d{3}-[\dx]",  # RG
        ]
    )
    + rf"){_NO_AMOUNT}(?![a-z]\d)"
)
_DOCUMENTS = (
    r"n\.? ?i\.? ?f|contribuinte|identificacao|numero fiscal|c\.? ?p\.? ?f|cadastro de pessoas? fisicas?"
    r"|cartao d[eo] (?:cidadao|utente|eleitor)|cartao (?:unico|sus)|c\.? ?c|b\.? ?i|r\.? ?g|c\.? ?i|identidade"
    r"|passaporte|(?:titulo|autorizacao) de residencia|titulo (?:de eleitor|eleitoral)|niss|nis|pis|pasep|cnh|ctps"
    r"|carta de conducao|seguranca social|utente|beneficiari[oa]|consumidora?|cliente"
    r"|iban|nib|conta(?: corrente| bancaria| poupanca)|c/c|agencia|ag|pix"
    r"|mecanografico|siape|matricula(?:\sfuncional|(?=\D{1,6}[\d.]+-\d(?![\d-])))"
    r"|telefones?|telemove(?:l|is)|celular|fone|tele?[fm]?|tlm|contac?tos?(?: telefonico)?|whats ?app"
).replace(" ", r"\s")
_LINKS = r"(?:[\s.:,/(º°ª-]|\b(?:n[or]?|num|numero|sob|o|com|de|mf|ssp|fiscal|civil|bancaria)(?![a-z]))"
_OF_NO_FIRM = rf"(?![56](?:{_GAP}\d){{8}}(?!\d))"
#: The group `number` follows the name of a document, account or telephone. A year or a day is too short for it.
BY_NAME = re.compile(
    rf"\b(?:{_DOCUMENTS}|conta(?=\sn))(?![a-z]){_LINKS}{{0,16}}{_OF_NO_FIRM}"
    rf"(?P<number>(?:[a-z]{{1,2}}[ -]?)?\d(?:{_GAP}\d){{4,24}}(?:-x|\s?[a-z]{{2}}\d)?){_NO_AMOUNT}"
)
#: Likewise, a vehicle's plate in a form that other codes share, and a day of birth.
PLATE_OR_BIRTH = re.compile(
    rf"\b(?:(?:matriculas?|placas?)(?![a-z]){_LINKS}{{0,8}}"
    rf"(?P<plate>{_PLATE.replace(' ', _PLATE_GAP)}|[a-z]{{3}}{_PLATE_GAP}\d[\da-j]\d\d)"
    r"|(?:nascid[oa]\s(?:a|em|aos|no\sdia)|nascimento:?)\s(?P<birth>\d\d?(?:[-/.]\d\d?[-/.]|\sde\s[a-z]+\sde\s)\d{2,4}))\b"
)
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64} ?\n?@ ?\n?[\w-]+(?:\.\n?[\w-]+)+")
#: After a name and a comma, these words start a private person's particulars.
PARTICULARS = re.compile(
    r"(?:inscrit[oa] no )?cpf|rg |portadora? d|residente |moradora? |nascid[oa] |falecid[oa] |brasileir[oa] "
    r"|solteir[oa] |casad[oa] |viuv[oa] |divorciad[oa] |(?:com o )?(?:nif|contribuinte) (?:[a-z]+ ){0,3}[123]"
)
