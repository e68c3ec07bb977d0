"""A roster in Popolo JSON: persons, organizations, posts and memberships."""

from collections.abc import Iterator

from pydantic import BaseModel, Field, ValidationError

from hybrid_ie.core.decoding import decode
from hybrid_ie.core.errors import HybridIEError, describe
from hybrid_ie.core.folding import fold
from hybrid_ie.portuguese.roles import BODY
from hybrid_ie.record.people.roster import Term
from hybrid_ie.record.people.roster_fields import make_term


class _Named(BaseModel, coerce_numbers_to_str=True):
    id: str | None = None
    name: str = ""


class _Organization(_Named):
    classification: str | None = None

    @property
    def is_party(self) -> bool:
        kind = fold(self.classification or "")
        return any(word in kind for word in ("party", "partido", "coali", "coliga", "movimento", "group"))


class _Post(_Named):
    role: str | None = None
    label: str | None = None
    organization_id: str | None = None


class _Membership(_Post):
    person_id: str | None = None
    post_id: str | None = None
    on_behalf_of_id: str | None = None
    organization: _Organization | None = None
    on_behalf_of: _Organization | None = None
    start_date: str | None = None
    end_date: str | None = None


class _Person(_Named):
    name: str = Field(min_length=1)
    other_names: list[_Named] = []
    memberships: list[_Membership] = []


class _Collection(BaseModel):
    persons: list[_Person]
    organizations: list[_Organization] = []
    posts: list[_Post] = []
    memberships: list[_Membership] = []


def read_popolo(data: bytes) -> list[Term]:
    text = decode(data).strip()
    try:
        collection = _Collection.model_validate_json(f'{{"persons": {text}}}' if text.startswith("[") else text)
    except ValidationError as error:
        raise HybridIEError(f"it is not Popolo JSON with a list of `persons`: {describe(error)}") from error
    held: dict[str | None, list[_Membership]] = {}
    for membership in collection.memberships:
        held.setdefault(membership.person_id, []).append(membership)
    organizations = {organization.id: organization for organization in collection.organizations if organization.id}
    posts = {post.id: post for post in collection.posts if post.id}
    terms: list[Term] = []
    for person in collection.persons:
        memberships = person.memberships + (held.get(person.id, []) if person.id else [])
        for membership in memberships:
            post = posts.get(membership.post_id or "", _Post())
            membership.role = membership.role or post.role or post.label or membership.label
            membership.organization = membership.organization or organizations.get(
                membership.organization_id or post.organization_id or ""
            )
            membership.on_behalf_of = membership.on_behalf_of or organizations.get(membership.on_behalf_of_id or "")
        try:
            terms += _terms(person, memberships)
        except HybridIEError as error:
            raise HybridIEError(f"{person.name!r}: {error}") from error
    return terms


def _terms(person: _Person, memberships: list[_Membership]) -> Iterator[Term]:
    def term(membership: _Membership, party: _Organization | None) -> Term:
        fields = {
            "name": person.name,
            "id": person.id,
            "party": party and party.name,
            "role": membership.role if membership not in parties else None,
            "body": membership.organization and membership.organization.name,
            "start": membership.start_date,
            "end": membership.end_date,
        }
        others = [other.name for other in person.other_names if other.name]
        return make_term({key: str(value) for key, value in fields.items() if value}, others)

    parties = [each for each in memberships if each.organization and each.organization.is_party]
    others = [each for each in memberships if each not in parties]
    # To chair a committee or a club is not to chair the council.
    seats = [each for each in others if not each.organization or BODY.search(fold(each.organization.name))]
    for seat in seats or others or [_Membership()]:
        whole = term(seat, seat.on_behalf_of)
        yield whole
        for party in parties if not seat.on_behalf_of else ():
            during = term(party, party.organization)
            start, end = max(whole.start, during.start), min(whole.end, during.end)
            if start <= end:
                yield whole.model_copy(update={"party": during.party, "start": start, "end": end})
