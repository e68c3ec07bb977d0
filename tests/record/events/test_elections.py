import pytest

COUNTED = "Apurados os votos, o Presidente declarou [V:approved eleita] [S Secretária] a Vereadora Lia Costa Prado."


def sides(event):
    return [(voter.text, voter.stance) for voter in event.voters]


@pytest.mark.parametrize(
    "roll",
    [
        "[+ Ana Reis] vota em Lia Prado. [+ Rui Melo] vota em Rui Melo, Ivo Paz vota em [+ Lia Prado]. ",
        "A Vereadora [+ Ana Reis] votou na Vereadora Lia Prado; o Vereador [+ Rui Melo] votou em Rui Melo e o "
        "Vereador [+ Ivo Paz] deu seu voto a Lia Prado. ",
    ],
)
def test_only_those_who_named_the_winner_are_in_favour(events, roll):
    (event,) = events(roll + COUNTED)
    assert (event.kind, sides(event)) == ("election", [("Ana Reis", "favor"), ("Ivo Paz", "favor")])


@pytest.mark.parametrize("choices", [("Rui Melo", "Rui Melo", "Lia Prado"), ("Lia Prado", "Rui Melo", "Ivo Paz")])
def test_nobody_is_in_favour_where_the_roll_does_not_give_the_winner(events, choices):
    roll = "[+ Ana Reis] vota em {}, [+ Rui Melo] vota em {}, [+ Ivo Paz] vota em {}. ".format(*choices)
    (event,) = events(roll + COUNTED)
    assert sides(event) == []


def test_each_election_has_its_own_roll(events):
    first = "Ana Reis vota em Lia Prado, Rui Melo vota em Lia Prado, Ivo Paz vota em Ivo Paz. "
    second = " Ana Reis vota em Ana Reis, Rui Melo vota em Lia Prado, Ivo Paz vota em Lia Prado. §"
    backers = [[name for name, _ in sides(event)] for event in events(first + COUNTED + second + COUNTED)]
    assert backers == [["Ana Reis", "Rui Melo"], ["Rui Melo", "Ivo Paz"]]
