"""A real server on loopback, a real browser, and a small minute whose result does not depend on the model."""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import count
from threading import Thread

import httpx
import pytest
import uvicorn
from playwright.sync_api import expect

from hybrid_ie.archive import Archive
from hybrid_ie.core.document import Document, Span
from hybrid_ie.core.result import Attendee, Event, Fact, Meeting, Result, Voter
from hybrid_ie.pipeline.extractor import Extractor
from hybrid_ie.portuguese.roles import CAMARA
from hybrid_ie.record.step import add_people
from hybrid_ie.text.passages import cut_passages
from hybrid_ie_server.app import create_app
from hybrid_ie_server.limits import Limits
from hybrid_ie_server.listening import address_of, bind

PATIENCE = 90
TEXT = """CÂMARA MUNICIPAL DE VALE DO CORVO

ATA N.º 3/2024

Reunião ordinária de 8 de fevereiro de 2024

Presidente: Olga Maria Tavira (PS)
Vereador: Hugo Lemos Paiva (PS)
Vereadora: Célia Brito Antunes (PSD)

Aberta a reunião, houve festa 🎉🎉 e leu-se <img src=x onerror="window.hacked=1"></script><!-- no ecrã.

PONTO 1 – ORÇAMENTO

A Câmara deliberou, por maioria, com o voto contra da Vereadora Célia Antunes, aprovar o orçamento para 2024.

PONTO 2 – ESPLANADA

A Câmara deliberou, por unanimidade, indeferir o pedido de esplanada <b>🍺</b> no largo.

PONTO 3 – FEIRA

O Vereador Hugo Paiva lembrou que a Assembleia aprovou o regulamento da feira.

PONTO 4 – PISCINA

A Câmara decidiu, com a abstenção do Vereador Hugo Paiva, adiar a obra da
piscina municipal.
"""
# Selects words in the minute as a drag of the mouse would.
SELECT = """([words, after]) => {
  getSelection().selectAllChildren(document.querySelector(".minute"));
  getSelection().collapseToStart();
  window.find(after);
  window.find(words);
}"""


def place(words, after="", text=TEXT):
    start = text.index(words, text.index(after))
    return {"start": start, "end": start + len(words), "text": words}


def fact(words, value=None, after=""):
    return Fact(**place(words, after), value=value or words)


def attendee(title, name, party, role):
    return Attendee(**place(name), name=name, status="present", party=fact(party, after=name), role=fact(title, role))


def meeting():
    return Meeting(
        body=fact("CÂMARA MUNICIPAL", CAMARA),
        municipality=fact("VALE DO CORVO", "Vale do Corvo"),
        number=fact("3/2024", "3"),
        kind=fact("ordinária", "ordinary"),
        date=fact("8 de fevereiro de 2024", "2024-02-08"),
        attendance=[
            attendee("Presidente", "Olga Maria Tavira", "PS", "Presidente"),
            attendee("Vereador", "Hugo Lemos Paiva", "PS", "Vereador"),
            attendee("Vereadora", "Célia Brito Antunes", "PSD", "Vereador"),
        ],
    )


@pytest.fixture
def quote():
    return place


@pytest.fixture
def minute(request):
    """Its third vote is false, and the one under PONTO 4 was missed."""
    events = [
        Event(
            voting=place("deliberou"),
            body=place("A Câmara", "PONTO 1"),
            subject=place("orçamento para 2024"),
            action=place("aprovar"),
            outcome="approved",
            carried=True,
            counting="majority",
            voters=[Voter(**place("Vereadora Célia Antunes"), stance="against")],
            evidence=place(re.search("A Câmara deliberou, por maioria.*", TEXT)[0]),
        ),
        Event(
            voting=place("deliberou", "PONTO 2"),
            subject=place("pedido de esplanada <b>🍺</b> no largo"),
            action=place("indeferir"),
            outcome="rejected",
            carried=True,
            counting="unanimity",
            evidence=place(re.search("A Câmara deliberou, por unanimidade.*", TEXT)[0]),
        ),
        Event(voting=place("aprovou"), outcome="approved", review=["possibly_no_vote", "no_subject"]),
    ]
    spans = [
        Span(**place("por maioria"), label="COUNTING-MAJORITY"),
        Span(**place("por unanimidade"), label="COUNTING-UNANIMITY"),
        Span(**place("maioria, com o voto contra da Vereadora"), label="COUNT-AGAINST"),
    ]
    result = Result(id="ata.txt", text=TEXT, events=events, spans=spans, meeting=meeting())
    add_people(result, cut_passages(Document(id=result.id, text=TEXT)), None)
    if getattr(request, "param", None) != "with its majority":
        del result.events[0].voters[1:]
    return result


@pytest.fixture
def archive(tmp_path, minute):
    archive = Archive(tmp_path / "archive.db")
    archive.store("ata.txt", minute)
    return archive


@pytest.fixture
def until():
    def wait(condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)
        return found

    return wait


@pytest.fixture
def serve(archive, without_weights):
    """Starts a server in this process, and gives a client of it. Unless given an extractor, it reads by formula."""
    with ExitStack() as stack:

        def start(extractor=None, key=None, **limits):
            listener = stack.enter_context(bind("127.0.0.1", 0))
            app = create_app(extractor or Extractor.load(), archive, key=key, limits=Limits(**limits))
            server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=5))
            thread = Thread(target=server.run, args=[[listener]])
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return stack.enter_context(httpx.Client(base_url=address_of(listener), timeout=PATIENCE, trust_env=False))

        yield start


@pytest.fixture
def client(serve):
    return serve()


@pytest.fixture
def command(tmp_path):
    """Starts `hybrid-ie serve` as a user would, and gives the process and its address."""
    processes = []

    def start(*options):
        process = subprocess.Popen(
            [sys.executable, "-m", "hybrid_ie", "serve", "--port", "0", *options],
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data"), "HYBRID_IE_API_KEY": ""},
        )
        processes.append(process)
        return process, next(found[0] for line in process.stderr if (found := re.search(r"http://\S+", line)))

    yield start
    for process in processes:
        process.kill()
        process.wait()
        process.stderr.close()


@pytest.fixture
def opened(page, client):
    # Turns interception on before the page loads, so that a route added later cannot miss a request.
    page.route("**/no-such-path", lambda route: route.abort())
    page.goto(f"{client.base_url}#minute?key=ata.txt")
    expect(page.locator(".card")).to_have_count(3)
    return page


@pytest.fixture
def select_words():
    return lambda page, words, after: page.evaluate(SELECT, [words, after])


@pytest.fixture
def shot(request):
    """Checks that nothing makes the page scroll sideways. With HYBRID_IE_TEST_SHOTS, saves a picture in that folder."""
    numbers = count(1)

    def look(page):
        if folder := os.environ.get("HYBRID_IE_TEST_SHOTS"):
            page.screenshot(path=f"{folder}/{request.node.name}-{next(numbers)}.png")
        assert page.evaluate("['html', 'main'].every(name => document.querySelector(name).scrollWidth <= innerWidth)")

    return look


@pytest.fixture(params=[1366, 390], ids=["desktop", "phone"])
def sized(page, request):
    page.set_viewport_size({"width": request.param, "height": 800})
    return page


def council_minute(number, members, *votes):
    """A vote is its subject, kind, outcome and who was against. The last member is absent if the name ends in *."""
    names = [member.rstrip("*") for member in members]
    text = f"Ata {number} da Câmara Municipal de Vale do Corvo, 2023-03-{number:02}.\nPresentes: {', '.join(names)}.\n"
    for subject, _, outcome, against in votes:
        manner = f"maioria, com o voto contra de {against}" if against else "unanimidade"
        text += (
            f"\n{subject}: a Câmara deliberou, por {manner}, {'aprovar' if outcome == 'approved' else 'rejeitar'}.\n"
        )

    def at(words, after=""):
        return place(words, after, text)

    events = [
        Event(
            voting=at("deliberou", subject),
            subject=at(subject),
            matter=Fact(**at(bill[0], subject), value=bill[0])
            if (bill := re.search(r"Projeto de Lei \S+", subject))
            else None,
            evidence=at(re.search(f"{re.escape(subject)}.*", text)[0]),
            kind=kind,
            outcome=outcome,
            carried=True,
            counting="majority" if against else "unanimity",
            voters=[Voter(**at(against, subject), stance="against")] if against else [],
        )
        for subject, kind, outcome, against in votes
    ]
    facts = {"body": CAMARA, "municipality": "Vale do Corvo", "number": str(number), "date": f"2023-03-{number:02}"}
    attendance = [Attendee(**at(name), name=name, status="present" if name in members else "absent") for name in names]
    opening = Meeting(**{name: Fact(**at(value), value=value) for name, value in facts.items()}, attendance=attendance)
    spans = [Span(**at("por unanimidade", vote[0]), label="COUNTING-UNANIMITY") for vote in votes if not vote[3]]
    result = Result(id=f"ata{number}.txt", text=text, events=events, spans=spans, meeting=opening)
    add_people(result, cut_passages(Document(id=result.id, text=text)), None)
    return result


@pytest.fixture
def another_minute():
    return council_minute


@pytest.fixture
def council(archive):
    """Three more meetings. Bill 12 falls after its amendment passed, and Olga is once called by a nickname."""
    olga, hugo, celia, rui = "Olga Maria Tavira", "Hugo Lemos Paiva", "Célia Brito Antunes", "Rui Sá Lobo"
    minutes = [
        council_minute(
            1, [olga, hugo, celia, rui], ("Emenda ao Projeto de Lei 12/2023", "amendment", "approved", celia)
        ),
        council_minute(2, [olga, hugo, celia, f"{rui}*"], ("Ata anterior", "minutes", "approved", None)),
        council_minute(
            3,
            ["Guida do Mercado", hugo, celia, rui],
            ("Projeto de Lei 12/2023 sobre a feira", "matter", "rejected", hugo),
            ("Pedido de Amélia Seixas Rolo, residente na Rua do Forno, n.º 14", "matter", "approved", None),
        ),
    ]
    for result in minutes:
        archive.store(result.id, result)
    return archive
