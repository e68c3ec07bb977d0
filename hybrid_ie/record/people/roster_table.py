"""A roster in CSV or a spreadsheet."""

import re
from collections.abc import Iterator

from hybrid_ie.core.errors import HybridIEError
from hybrid_ie.readers.sheets import ROWS_ABOVE_HEADER, Rows, check_width, plain_heading, read_sheets
from hybrid_ie.record.people.roster import Term
from hybrid_ie.record.people.roster_fields import make_term

_HEADINGS = {
    "name": r"(?:nome|name|full name)(?: completo)?(?: d[oa] (?:eleit|vereador|membro|deputad|autarca)\w*)?",
    "other_names": r"nome (?:abreviado|curto|parlamentar|de urna|politico)|outros nomes|alcunha|other names?"
    r"|alias(?:es)?|short name",
    "surname": r"apelidos?|sobrenome|surname|last name",
    "id": r"(?:person )?id|identificador|identifier",
    "party": r"(?:sigla d[oa] )?(?:partido|party|forca politica|grupo|bancada|lista|coligacao|sigla|legenda)\b.*",
    "role": r"cargo|funcao|funcoes|role|position|office",
    "body": r"orgao(?: autarquico)?|body|organi[sz]ation",
    "municipality": r"municipio|concelho|autarquia|cidade|municipality|council",
    "parish": r"freguesia|parish",
    "start": r"(?:data (?:d[aeo] )?|term |mandato )?(?:inicio|(?:tomada de )?posse|desde|start|from)\b.*|de",
    "end": r"(?:data (?:d[aeo] )?|term |mandato )?(?:fim|termo|termino|cessacao|saida|ate|end|to|until)\b.*",
    "mandate": r"mandato|legislatura|term",
}
# These head the names where no column says "name".
_PEOPLE = re.compile(
    r"eleit[oa]s?|vereador\w*|membros?|deputad[oa]s?|autarcas?|person|member|councill?or|first name|nome proprio"
)


def read_table(data: bytes) -> list[Term]:
    """Every sheet that has a column of names."""
    tables = read_sheets(data, lambda rows: len((_header(rows) or (0, {}))[1]))
    headed = [(sheet, rows, header) for sheet, rows in tables if (header := _header(rows))]
    if not headed:
        raise HybridIEError(
            "no column is headed `nome` or `name`; add a header row, such as: nome;partido;cargo;início;fim"
        )
    return [term for sheet, rows, header in headed for term in _terms(sheet, rows, *header)]


def _columns(row: list[str]) -> dict[str, int]:
    headings = [" ".join(re.findall(r"[a-z]+", plain_heading(cell))) for cell in row]
    columns: dict[str, int] = {}
    for at, heading in enumerate(headings):
        if field := next((field for field, pattern in _HEADINGS.items() if re.fullmatch(pattern, heading)), None):
            columns.setdefault(field, at)
    people = [at for at, heading in enumerate(headings) if _PEOPLE.fullmatch(heading)]
    return {"name": people[0]} | columns if people else columns


def _header(rows: Rows) -> tuple[int, dict[str, int]] | None:
    """The row with most known headings, if it has one for names."""
    found = [(at, _columns(row)) for at, row in enumerate(rows[:ROWS_ABOVE_HEADER])]
    header = max(found, key=lambda header: (len(header[1]), "name" in header[1]), default=None)
    return header if header and "name" in header[1] else None


def _terms(sheet: str, rows: Rows, header: int, columns: dict[str, int]) -> Iterator[Term]:
    for line, row in enumerate(rows[header + 1 :], header + 2):
        fields = {field: row[at].strip() for field, at in columns.items() if at < len(row)}
        filled = [cell.strip() for cell in row if any(map(str.isalnum, cell))]
        # A total or a note under the table is nobody.
        is_note = re.match(r"(?i)#|total\b|fonte\b|source\b|notas?\b|.*:", filled[0]) if filled else True
        if (is_note and len(filled) < 3) or row == rows[header] or (len(filled) == 1 and not fields.get("name")):
            continue
        try:
            check_width(row, rows[header])
            # Only in CSV can a cell swallow the rows below it.
            if not sheet and any(re.search(r"\n.*[;,\t]", cell) for cell in fields.values()):
                raise HybridIEError("a quotation mark is not closed")
            fields["name"] = f"{fields.get('name', '')} {fields.pop('surname', '')}"
            yield make_term(fields, re.findall(r"[^;,/|\s][^;,/|]*", fields.pop("other_names", "")))
        except HybridIEError as error:
            raise HybridIEError(f"{sheet}row {line}: {error}") from error
