"""An invented council whose minutes are read by formula, so that nothing here depends on the model."""

import re
from pathlib import Path

import pytest
from lxml import html

from hybrid_ie.archive import Archive
from hybrid_ie.cli import main
from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.result import Attendee, Event, Fact, Meeting, Result, Voter
from hybrid_ie.record.step import add_people
from hybrid_ie.text.passages import cut_passages

PARTIES = {
    "Olga Maria Tavira": "PS",
    "Hugo Lemos Paiva": "PS",
    "Rui Pedro Lobo": "PS",
    "Célia Brito Antunes": "PSD",
    "Nuno Faria Rebelo": "PSD",
}
MARKUP = '<img src=x onerror="window.hacked=1"></script><!-- {{ 7*7 }} & \x08'
MINUTES = {
    "2023-11-09": [
        "A Câmara deliberou, por unanimidade, aprovar a Proposta 12/2023, emenda sobre as taxas da feira.",
        "A Câmara deliberou, por maioria, contra Célia Brito Antunes e Nuno Faria Rebelo, aprovar o orçamento.",
        "A Câmara deliberou, por unanimidade, indeferir o pedido de Zulmira Quaresma Botelho, "
        "NIF 234 567 899, residente na Rua das Tílias, n.º 14.",
    ],
    "2024-02-08": [
        "A Câmara deliberou, por maioria, contra Rui Pedro Lobo, indeferir a Proposta 12/2023, das taxas da feira.",
        "A Câmara talvez deliberou, por maioria, contra Hugo Lemos Paiva, "
        "aprovar a moção de Célia Antunes sobre o rio.",
        f"A Câmara deliberou, por unanimidade, aprovar o cartaz {MARKUP} da festa.",
        "A Câmara deliberou aprovar o tarifário da água.",
    ],
    "2024-03-07": [],
}
ITEM = re.compile(
    r"A Câmara (?P<doubt>talvez )?(?P<voting>deliberou),? (?:por (?P<counting>\w+), )?(?:contra (?P<against>[^,]+), )?"
    r"(?P<action>\w+) [oa] (?P<subject>.+)\."
)


def place(found, group=0):
    return {"start": found.start(group), "end": found.end(group), "text": found[group]}


def read_minute(day, items=None, *, town="Vale do Corvo", parties=PARTIES, absent=(), source=None, preface=""):
    title = f"Câmara Municipal de {town}\n\nAta n.º {int(day[5:7])}, reunião de {day}\n\n{preface}"
    roll = "".join(f"{'Faltou' if name in absent else 'Presente'}: {name} ({parties[name]})\n" for name in parties)
    items = MINUTES[day] if items is None else items
    text = title + roll + "".join(f"\nPONTO {number} – ASSUNTO\n\n{item}\n\f" for number, item in enumerate(items, 1))

    def fact(words, start=0, value=None):
        return Fact(**place(re.compile(re.escape(words)).search(text, start)), value=value or words)

    attendance = []
    for name, party in parties.items():
        listed = fact(name)
        role = fact(name, value="Vereador" if attendance else "Presidente")
        status = "absent" if name in absent else "present"
        where = listed.model_dump(exclude={"value"})
        attendance.append(Attendee(**where, name=name, status=status, party=fact(party, listed.end), role=role))
    facts = {"body": "Câmara Municipal", "municipality": town, "number": str(int(day[5:7])), "date": day}
    meeting = Meeting(**{name: fact(words) for name, words in facts.items()}, attendance=attendance)
    spans = [Span(**place(found), label="COUNTING-UNANIMITY") for found in re.finditer("por unanimidade", text)]
    events = [read_vote(text, item) for item in ITEM.finditer(text)]
    result = Result(id=source or f"atas/{day}.pdf", text=text, events=events, spans=spans, meeting=meeting)
    add_people(result, cut_passages(Document(id=result.id, text=text)), None)
    return result


def read_vote(text, item):
    against = re.compile(r"[A-Z]\w+(?: [A-Z]\w+)+").finditer(text, *item.span("against")) if item["against"] else []
    matter = re.compile(r"Proposta \d+/\d+").search(text, *item.span())
    return Event(
        **{part: place(item, part) for part in ("voting", "subject", "action")},
        evidence=place(item),
        kind="amendment" if "emenda" in item["subject"] else "matter",
        matter=matter and Fact(**place(matter), value=matter[0]),
        outcome="rejected" if item["action"] == "indeferir" else "approved",
        carried=True,
        counting={"unanimidade": "unanimity", "maioria": "majority"}.get(item["counting"]),
        voters=[Voter(**place(name), stance="against") for name in against],
        review=["low_confidence"] if item["doubt"] else [],
        page=1 + text.count("\f", 0, item.start()),
    )


class Published:
    """An archive of those minutes, and its site."""

    read_minute = staticmethod(read_minute)

    def __init__(self, folder: Path):
        self.db, self.out = folder / "votes.db", folder / "site"
        self.archive = Archive(self.db)
        for day in MINUTES:
            self.store(read_minute(day, absent=["Nuno Faria Rebelo"] * (day > "2024")))

    def store(self, result):
        self.archive.store(result.id, result)

    def publish(self, *options, status=0):
        assert main(["publish", "--db", str(self.db), "--out", str(self.out), *options]) == status
        return self

    def vote(self, words):
        """The key, offset and event of the vote whose subject has these words."""
        for key in self.archive.keys():  # noqa: SIM118
            for event in self.archive.get(key).result.events:
                if words in event.subject.text:
                    return key, event.voting.start, event
        raise LookupError(words)

    def files(self):
        paths = (path for path in self.out.rglob("*") if path.is_file())
        return {path.relative_to(self.out).as_posix(): path.read_bytes() for path in paths}

    def find(self, section, heading):
        """The one page of a section whose heading has these words."""
        pattern = "*/index.html" if section in ("pessoas", "orgaos") else "*.html"
        pages = (self.out / section).glob(pattern)
        (path,) = (path for path in pages if heading.lower() in html.parse(path).findtext(".//h1").lower())
        return path

    def text(self, path, within="//main"):
        return " ".join(" ".join(part.text_content() for part in html.parse(self.out / path).xpath(within)).split())

    def section(self, path, heading):
        return self.text(path, f"//section[h2='{heading}']")

    def broken_links(self):
        links = [
            (path, link.split("#")[0])
            for path in self.out.rglob("*.html")
            for _, _, link, _ in html.parse(path).getroot().iterlinks()
            if not link.startswith(("https://", "mailto:", "#"))
        ]
        assert links
        return [(path, link) for path, link in links if link[0] == "/" or not (path.parent / link).is_file()]


@pytest.fixture
def site(tmp_path):
    return Published(tmp_path).publish()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Shared, for tests that only read. The budget was checked."""
    site = Published(tmp_path_factory.mktemp("built"))
    site.archive.confirm(*site.vote("orçamento")[:2])
    return site.publish("--base-url", "https://corvo.example/docs/", "--contact", "erros@jornal.example")
