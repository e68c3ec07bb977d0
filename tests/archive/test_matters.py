import json
import sqlite3
from contextlib import closing

import pytest
from pydantic import ValidationError

from hybrid_ie.archive import Archive, NotInArchive, VoteQuery, histories
from hybrid_ie.cli import main
from hybrid_ie.core.result import Attendee, Event, Fact, Result, Review

BILL = "Projeto de Lei 5206/2019"


@pytest.fixture
def hold(archive, minute):
    """Stores a meeting. A vote is (subject, kind, outcome), and then its matter if that is not the bill."""

    def hold(date, *votes, number=None, **meeting):
        number = number or str(int(date.replace("-", "")[2:]))
        result = minute(*(f"{vote[0]}: aprovar por unanimidade" for vote in votes), date=date, number=number, **meeting)
        for event, (_, kind, outcome, *matter) in zip(result.events, votes, strict=True):
            name = matter[0] if matter else BILL
            event.kind, event.outcome = kind, outcome
            event.matter = name and Fact(**dict(event.subject), value=name)
        archive.store(key := f"{number}{meeting.get('municipality', '')}.pdf", result)
        return key

    return hold


def story(archive, matter="5206"):
    [found] = archive.matters(VoteQuery(matter=matter))
    return found.result, [step.role + "!" * step.decides for step in found.steps], found.doubts


PASSES, FALLS = ("o projeto", "matter", "approved"), ("o projeto", "matter", "rejected")
FIRST = ("o projeto em primeiro turno", "matter", "approved")
POSTPONED = ("o adiamento", "procedure", "other")


@pytest.mark.parametrize(
    ("votes", "result", "roles"),
    [
        ([("emenda", "amendment", "approved"), FALLS], "rejected", ["amendment", "final!"]),
        ([("vistas", "procedure", "rejected"), PASSES], "approved", ["procedure", "final!"]),
        ([PASSES, ("emenda", "amendment", "rejected")], "approved", ["final!", "amendment"]),
        ([("emenda", "amendment", "approved"), POSTPONED], "open", ["amendment", "procedure"]),
        ([("parecer da comissão", "matter", "rejected")], "open", ["opinion"]),
        ([FIRST], "first_reading", ["reading!"]),
        ([FIRST, FALLS], "rejected", ["reading", "final!"]),
        ([("o projeto em primeira e segunda votação", "matter", "approved")], "approved", ["final!"]),
        ([("o projeto", "matter", "other")], "set_aside", ["reading!"]),
        ([("o projeto", "matter", "other"), PASSES], "approved", ["reading", "final!"]),
        ([("o projeto", "matter", "unknown")], "unknown", ["final!"]),
        ([PASSES, ("veto", "veto", "rejected")], "veto_fell", ["final", "veto!"]),
        ([PASSES, ("veto", "veto", "approved")], "vetoed", ["final", "veto!"]),
        ([PASSES, ("veto parcial", "veto", "approved")], "partly_vetoed", ["final", "veto!"]),
    ],
)
def test_what_became_of_a_bill_whatever_the_order_of_the_files(archive, hold, votes, result, roles):
    for day, vote in reversed(list(enumerate(votes, 1))):
        hold(f"2019-07-0{day}", vote)
    assert story(archive) == (result, roles, [])


def test_two_meetings_of_one_day_go_by_their_numbers(archive, hold):
    hold("2019-07-01", FALLS, number="100")
    hold("2019-07-01", FIRST, number="99")
    assert story(archive) == ("rejected", ["reading", "final!"], [])


def test_a_result_is_in_doubt_until_its_votes_are_checked(archive, hold):
    keys = hold("2019-07-01", PASSES), hold("2019-07-08", FALLS)
    assert story(archive) == ("rejected", ["reading", "final!"], ["votes_differ"])
    for key in keys:
        archive.confirm(key, archive.get(key).result.events[0].voting.start)
    assert story(archive)[2] == []


@pytest.mark.parametrize(("reason", "doubts"), [("uncertain_subject", ["unchecked_vote"]), ("unknown_person", [])])
def test_a_doubt_about_what_was_decided_is_the_matters(archive, hold, reason, doubts):
    result = archive.get(key := hold("2019-07-01", PASSES)).result
    result.events[0].review = [Review(reason)]
    archive.store(key, result)
    assert story(archive)[2] == doubts


@pytest.mark.parametrize("asked", ["5.206", "5206", "05206/19", "nº 5.206/2019", "PL 5206", "Projeto de lei n.º 5.206"])
def test_a_number_is_found_however_it_is_written(archive, hold, asked):
    hold("2019-07-01", ("Ata nº 5206", "minutes", "approved", None), (*PASSES, "Projeto de Lei 206/2019"), FALLS)
    assert story(archive, asked) == ("rejected", ["final!"], [])
    assert {row.matter for row in archive.votes(VoteQuery(matter=asked))} == {BILL}


def test_one_number_is_several_matters(archive, hold):
    hold("2019-07-01", PASSES, (*FALLS, "Requerimento 5206/2019"))
    hold("2020-07-01", (*FALLS, "Projeto de Lei 5206/2020"))
    hold("2019-07-02", FALLS, municipality="Vila Alta")
    matters = archive.matters(VoteQuery(matter="5206"))
    assert len(matters) == len({matter.id for matter in matters}) == 4
    assert all(archive.matter(matter.id) == matter and not matter.doubts for matter in matters)
    assert len(archive.matters(VoteQuery(matter="5206/19"))) == 3
    [bill] = archive.matters(VoteQuery(matter="pl 5206/19", municipality="vila serena"))
    assert (bill.id, bill.result) == ("vila-serena_camara-municipal_projeto-de-lei_5206_2019", "approved")
    assert archive.matters(offset=1, limit=2) == matters[1:3]
    assert sorted(histories(archive.results()), key=matters.index) == matters


def test_a_paper_with_no_year_is_joined_only_where_that_is_sure(archive, hold):
    hold("2019-07-01", FIRST, (*PASSES, "Moção 1"))
    hold("2019-07-08", (*PASSES, "Projeto de Lei 5206"), (*FALLS, "Moção 1"))
    assert story(archive) == ("approved", ["reading", "final!"], [])
    assert [matter.result for matter in archive.matters(VoteQuery(matter="1"))] == ["rejected", "approved"]
    hold("2020-02-03", (*FALLS, "Projeto de Lei 5206"))
    assert story(archive, "5206/2019") == ("approved", ["reading", "final!"], ["year_unstated"])


def test_what_is_no_matter_is_refused(archive):
    with pytest.raises(ValidationError, match="a paper's number"):
        VoteQuery(matter="Ata nº 3.206")
    for id in ("5206", "a_b_c_1_2019"):
        with pytest.raises(NotInArchive):
            archive.matter(id)


def test_totals_can_leave_out_minutes_and_procedure(archive, hold):
    hold("2019-07-01", ("Ata 3", "minutes", "approved", None), POSTPONED, ("emenda", "amendment", "approved"), PASSES)
    assert archive.count(VoteQuery(kind="amendment")) == 1
    assert {total.inferred.favor for total in archive.totals(VoteQuery(routine=False))} == {2}
    assert [pair.shared for pair in archive.agreement(VoteQuery(routine=False)).pairs] == [2]


def test_the_command_says_what_became_of_it_in_every_format(hold, tmp_path, capsys):
    hold("2019-07-01", ("a emenda", "amendment", "approved"), FALLS)

    def run(*options):
        assert main(["votes", "--db", str(tmp_path / "votes.db"), *options]) == 0
        return capsys.readouterr()

    verdict = f"{BILL} (Vila Serena, Câmara Municipal). Rejected."
    steps = [line.strip() for line in run("--matter", "5.206").out.splitlines() if not line.startswith("   ")]
    assert steps == [
        verdict,
        "2019-07-01  amendment, approved: a emenda",
        "2019-07-01  final vote, rejected: o projeto",
    ]
    rows, notes = run("--matter", "5.206", "--kind", "amendment", "--format", "jsonl")
    assert {json.loads(row)["kind"] for row in rows.splitlines()} == {"amendment"}
    assert verdict in notes
    assert json.loads(run("--matters", "--format", "jsonl").out)["result"] == "rejected"


def test_two_councils_with_no_name_share_no_matter(archive, minute):
    for key, members in {
        "a": ["Abel Prata", "Dulce Uva", "Gil Xisto"],
        "b": ["Ivo Faria", "Lia Rebelo", "Rita Zarco"],
    }.items():
        result = minute(f"a obra {key}: aprovar", municipality=None, number=str(ord(key)))
        result.events[0].matter = Fact.unquoted(BILL)
        result.meeting.attendance = [Attendee(start=0, end=0, text="", name=name, status="present") for name in members]
        archive.store(key, result)
    matters = archive.matters(VoteQuery(matter="5206"))
    assert [len(archive.matter(matter.id).steps) for matter in matters] == [1, 1]


@pytest.mark.parametrize(
    ("subject", "first", "numbers"),
    [
        ("Projetos de Lei nºs 5, 6 e 8/2019", "Projeto de Lei 5", "5/2019 6/2019 8/2019"),
        ("Requerimentos nº 071 a 073/19 e 80/18", "Requerimento 71", "71/2019 72/2019 73/2019 80/2018"),
        ("PL 5/2019, que cria a feira, e o PL 6/2019", "Projeto de Lei 5/2019", "5/2019 6/2019"),
        ("PL 5/2019, que revoga o PL 3/2018 e o PL 4/2018", "Projeto de Lei 5/2019", "5/2019"),
        ("PL 5/2019, substitutivo, ao PL 3/2019", "Projeto de Lei 5/2019", "5/2019"),
        ("Projeto de Lei 5/2019, 20 dias depois", "Projeto de Lei 5/2019", "5/2019"),
        ("Projetos de Lei 5/2019 e 6/2019, 3 de maio", "Projeto de Lei 5/2019", "5/2019 6/2019"),
        ("Projetos de Lei 5/2019 e 6/2019, 2 votos contra", "Projeto de Lei 5/2019", "5/2019 6/2019"),
        ("Projetos de Lei 5/2019 a 8/2019, exceto o 7", "Projeto de Lei 5/2019", "5/2019"),
        ("Projetos de Lei 5/2019 a 9999999999/2019", "Projeto de Lei 5/2019", "5/2019"),
    ],
)
def test_a_vote_on_several_papers_belongs_to_each(archive, hold, subject, first, numbers):
    hold("2019-07-01", (subject, "matter", "approved", first))
    assert sorted(matter.name.split()[-1] for matter in archive.matters()) == numbers.split()
    assert len(archive.matters(limit=1)) == 1
    for number in numbers.split():
        assert story(archive, number) == ("approved", ["final!"], [])
        assert len({row.start for row in archive.votes(VoteQuery(matter=number))}) == 1


@pytest.mark.parametrize(
    ("text", "voting", "count"),
    [
        ("Foram aprovados o PL 5/2019, da feira, e o PL 6/2019.", "aprovados", 2),
        ("O PL 5/2019 e o PL 6/2019 foram aprovados, e o PL 7/2019 caiu.", "aprovados", 2),
        ("Foi aprovado o PL 5/2019, e o PL 6/2019 ficou para depois.", "aprovado", 1),
    ],
)
def test_a_plural_verb_takes_the_papers_that_follow_its_subject(text, voting, count):
    def quote(words):
        return {"start": text.index(words), "end": text.index(words) + len(words), "text": words}

    subject = quote("PL 5/2019")
    matter = Fact(**subject, value="Projeto de Lei 5/2019")
    event = Event(voting=quote(voting), subject=subject, evidence=quote(text), matter=matter, outcome="approved")
    assert len(histories([Result(id="ata", text=text, events=[event])])) == count


def test_an_archive_of_schema_3_learns_the_other_papers_of_a_vote(archive, hold, tmp_path):
    hold("2019-07-01", ("Projetos de Lei 5/2019 e 6/2019", "matter", "approved", "Projeto de Lei 5/2019"))
    with closing(sqlite3.connect(tmp_path / "votes.db")) as old:
        old.executescript(
            "UPDATE events SET matter = 'Projeto de Lei 5/2019', matter_number = '5'; PRAGMA user_version = 3"
        )
    assert story(Archive(tmp_path / "votes.db"), "6") == ("approved", ["final!"], [])


@pytest.mark.parametrize("unnamed", [{"municipality"}, {"body"}, {"municipality", "body"}])
def test_a_matters_id_outlives_the_naming_of_its_council(archive, minute, unnamed):
    def store(day, names, without):
        result = minute("o projeto: aprovar por unanimidade", date=f"2019-07-0{day}", number=str(day))
        result.events[0].matter = Fact(**dict(result.events[0].subject), value=BILL)
        seats = [Attendee(start=0, end=0, text="", name=name, status="present") for name in names]
        result.set_meetings([result.meeting.model_copy(update={"attendance": seats, **dict.fromkeys(without)})])
        archive.store(f"{day}.pdf", result)
        [matter] = archive.matters()
        return matter.id

    members = ["Berta Cruz", "Carlos Dias", "Dora Elias"]
    ids = [store(1, members, unnamed), store(2, ["Abel Brás", *members], unnamed), store(3, members, ())]
    assert ids[0] != ids[-1]
    assert [archive.matter(id).id for id in ids] == [ids[-1]] * 3
