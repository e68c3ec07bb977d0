"""Small marked minutes, for the `link` fixture."""

TITLE = "CÂMARA MUNICIPAL DE VALE DO SOBRO\nAta da reunião de 28 de março de 2023\n"
OPENING = (
    f"{TITLE}Estiveram presentes a Presidente [P:PS:Presidente Helena Brito Cunha] e os Vereadores "
    "[P:PS:Vereador Rui Tavares Melo], [P:PSD:Vereador Dinis Leal Campos], [P:PSD:Vereador Marta Almeida Vaz] e "
    "[P:CDU:Vereador Óscar Pinho Maia]. Faltou a Vereadora [A:PS:Vereador Célia Moura Bastos].\n"
)
EVERYONE = "Dinis Helena Marta Rui Óscar"
UNANIMOUS = "A Câmara [V deliberou], [U por unanimidade], aprovar o [S apoio]."


def roll(*names):
    return f"{TITLE}Presentes: {', '.join(f'[P {name}]' for name in names)}.\n"


def minute(*items, opening=OPENING):
    return (
        opening + "ORDEM DO DIA\n" + "".join(f"Ponto {n} – Apoio ao clube\n{item}\n" for n, item in enumerate(items, 1))
    )


def majority(voters):
    return f"A Câmara [V deliberou], [M por maioria], com {voters}, aprovar o [S apoio]."


def unanimous(how):
    return f"A Câmara [V deliberou], [U por unanimidade]{how}, aprovar o [S apoio]."


def inferred(event, stance=None):
    """First names."""
    voters = (voter for voter in event.voters if voter.inferred and stance in (None, voter.stance))
    return " ".join(sorted(voter.person.split()[0] for voter in voters))


def sides(event):
    """The inferred voters of each stance that has any."""
    return {voter.stance: inferred(event, voter.stance) for voter in event.voters if voter.inferred}


def without(*names):
    return " ".join(name for name in EVERYONE.split() if name not in names)
