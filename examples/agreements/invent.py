"""Invent agreements and their notices: python invent.py FOLDER

records.csv has semicolons, capitals, bare codes and Windows-1252, as a government's export does. train/ and dev/ hold
notices as plain text, and truth.jsonl says what is really in them. test.jsonl holds the true labels of other
agreements' notices, a fifth of them in wordings that no other notice has.
"""

import csv
import json
import re
import sys
from datetime import date, timedelta
from pathlib import Path
from random import Random

import yaml

WORDS = yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))
SIZES = {"train": 260, "dev": 40, "test": 150}
UNLISTED = 0.1  # the share of agreements that the table lacks
random = Random(0)


def digits(count: int) -> str:
    return "".join(random.choices("0123456789", k=count))


def agreement() -> dict[str, object]:
    ministry, agency, unit, code = random.choice(WORDS["grantors"])
    town = " ".join(random.choice(words) for words in WORDS["towns"])
    recipient, kind, level = random.choice(WORDS["recipients"])
    start = date(2019, 1, 1) + timedelta(random.randrange(1800))
    amount = random.choice([random.randrange(5, 900) * 10_000, random.randrange(10**7, 4 * 10**8) / 100])
    paid = random.choice([amount, round(amount * 0.8, 2), round(amount * 0.6, 2), round(amount * 0.4, 2)])
    return {
        "NUMERO-CONVENIO": f"9{digits(5)}",
        "UF": random.choice(WORDS["states"]),
        "CODIGO-SIAFI-MUNICIPIO": str(random.randrange(3000, 9999)),
        "NOME-MUNICIPIO": town,
        "SITUACAO-CONVENIO": random.choice(WORDS["statuses"]),
        "NUMERO-ORIGINAL": f"0{digits(4)}/{start.year}",
        "NUMERO-PROCESSO-CONVENIO": f"{code}000.{digits(6)}/{start.year}-{digits(2)}",
        "OBJETO-CONVENIO": " ".join(random.choice(words) for words in WORDS["objects"]).strip(),
        "CODIGO-ORGAO-SUPERIOR": f"{code}000",
        "NOME-ORGAO-SUPERIOR": ministry,
        "CODIGO-ORGAO-CONCEDENTE": f"{code}201" if agency else f"{code}000",
        "NOME-ORGAO-CONCEDENTE": agency or ministry,
        "CODIGO-UG-CONCEDENTE": f"{code}00{random.randrange(10, 14)}",
        "NOME-UG-CONCEDENTE": unit,
        "CODIGO-CONVENENTE": f"{digits(2)}.{digits(3)}.{digits(3)}/0001-{digits(2)}",
        "TIPO-CONVENENTE": kind,
        "NOME-CONVENENTE": f"{recipient} {town}",
        "TIPO-ENTE-CONVENENTE": level,
        "TIPO-INSTRUMENTO": random.choice(WORDS["instruments"]),
        "VALOR-CONVENIO": amount,
        "VALOR-LIBERADO": paid,
        "DATA-PUBLICACAO": start + timedelta(random.randrange(1, 20)),
        "DATA-INICIO-VIGENCIA": start,
        "DATA-FIM-VIGENCIA": start + timedelta(random.randrange(300, 1100)),
        "VALOR-CONTRAPARTIDA": round(amount * random.uniform(0.01, 0.1), 2),
        "DATA-ULTIMA-LIBERACAO": start + timedelta(random.randrange(30, 290)),
        "VALOR-ULTIMA-LIBERACAO": round(paid * random.choice([1, 0.5, 0.3, 0.2]), 2),
    }


def in_table(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%d/%m/%Y}"
    return re.sub(r"[.-]|/(?=0001)", "", value).upper() if isinstance(value, str) else f"{value:.2f}".replace(".", ",")


def in_notice(value: object) -> str:
    if isinstance(value, date):
        in_words = f"{value.day} de {WORDS['months'][value.month - 1]} de {value.year}"
        return random.choice([f"{value:%d/%m/%Y}", f"{value:%d/%m/%Y}", f"{value:%d.%m.%y}", in_words])
    if isinstance(value, str):
        if random.random() < 0.3:  # the table has no way to know of an abbreviation
            value = value.replace("Prefeitura Municipal", "Pref. Mun.").replace("Associação", "Assoc.")
        return value.upper() if random.random() < 0.25 else value
    if isinstance(value, int) and random.random() < 0.4:
        return f"{value // 1000} mil" if value < 10**6 else f"{value / 10**6:g} milhões".replace(".", ",")
    return f"{value:,.2f}".translate(str.maketrans(",.", ".,"))


def notice(facts: dict, wordings: list[list[str]]) -> dict:
    """A wording's first clause always stands. The others may be left out, and neighbours may change places."""
    opening, *clauses = random.choice(wordings)
    order = sorted(range(len(clauses)), key=lambda at: at + random.uniform(0, 2))
    start = facts["DATA-INICIO-VIGENCIA"]
    asides = {
        "year": str(start.year),
        "signed": start - timedelta(random.choice([0, 1, 3, 8])),
        "total": round(facts["VALOR-CONVENIO"] + facts["VALOR-CONTRAPARTIDA"], 2),
        "code": digits(6),
    }
    text, spans = "", []
    template = " ".join([opening, *(clauses[at] for at in order if random.random() < 0.8)])
    for at, part in enumerate(re.split(r"[{}]", template)):
        written = in_notice((facts | asides)[part]) if at % 2 else part
        if at % 2 and part in facts:
            spans.append({"start": len(text), "end": len(text) + len(written), "label": part})
        text += written
    return {"text": text, "spans": spans, "annotated": list(facts)}


def main(folder: Path, sizes: dict[str, int] = SIZES) -> None:
    records, truth, test = [], [], []
    for part, size in sizes.items():
        for number in range(size):
            facts = agreement()
            if part == "test":
                wording = "new" if number % 5 == 0 else "known"
                test.append({"id": f"{wording}-{number}", **notice(facts, WORDS[f"{wording}_notices"])})
                continue
            truth.append({"id": f"{part}/{number:03}.txt", **notice(facts, WORDS["known_notices"])})
            (folder / part).mkdir(parents=True, exist_ok=True)
            (folder / truth[-1]["id"]).write_text(truth[-1]["text"], encoding="utf-8")
            if random.random() > UNLISTED:
                records.append(facts)
    with (folder / "records.csv").open("w", encoding="cp1252", newline="") as file:
        table = csv.writer(file, delimiter=";", quoting=csv.QUOTE_ALL)
        table.writerow(WORDS["headings"].split(";"))
        table.writerows(map(in_table, record.values()) for record in records)
    for name, lines in (("truth", truth), ("test", test)):
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
