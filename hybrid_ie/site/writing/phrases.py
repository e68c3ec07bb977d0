"""Names and sentences for the things of the record."""

from collections.abc import Collection

from hybrid_ie.archive.names import first_numeral, plain
from hybrid_ie.site.record.conduct import Conduct
from hybrid_ie.site.record.model import Council, Matter, Notice, Sitting, Vote
from hybrid_ie.site.record.tally import Side
from hybrid_ie.site.writing.words import Words


class Phrases(Words):
    def council(self, council: Council) -> str:
        if council.body and council.municipality:
            return self("parishOf" if "," in council.body else "bodyOf", council.body, council.municipality)
        return council.body or council.municipality or self("unnamedCouncil")

    def period(self, council: Council) -> str:
        days = sorted({sitting.date for sitting in council.sittings if sitting.date})
        if len(days) > 1:
            return self("period", self.date(days[0]), self.date(days[-1]))
        return self("periodOfADay", self.date(days[0])) if days else self("tagline")

    def years(self, sittings: Collection[Sitting]) -> str:
        years = sorted({sitting.date[:4] for sitting in sittings if sitting.date})
        return "–".join(dict.fromkeys(years[:1] + years[-1:]))

    def sitting(self, sitting: Sitting) -> str:
        return self("meetingOf", self.date(sitting.date)) if sitting.date else self("undatedMeeting")

    def particulars(self, sitting: Sitting) -> str:
        number, kind = (
            sitting.number and self("number", sitting.number),
            sitting.kind and self(f"meeting.{sitting.kind}"),
        )
        return _sentence_case(" · ".join(filter(None, (number, kind))))

    def service(self, conduct: Conduct) -> str:
        latest, *earlier = conduct.person.parties or [""]
        parties = self("formerly", latest, self.listed(earlier)) if earlier else latest
        return " · ".join(filter(None, (parties, self.years(conduct.sittings))))

    def departures(self, conduct: Conduct) -> str:
        if conduct.departures:
            said = self("departed", len(conduct.departures), self("comparable", conduct.with_a_line))
            inferred = sum(ballot.inferred or line.inferred for ballot, line in conduct.departures)
            return f"{said} {self('departedByInference', inferred)}" if inferred else said
        if conduct.with_a_line:
            return self("neverDeparted", conduct.with_a_line)
        return self("noLine" if conduct.person.parties else "noPartyLine")

    def matter(self, matter: Matter) -> str:
        """Its name, with what it is about."""
        own = [vote for vote in matter.votes if vote.event.kind == "matter" and vote.subject]
        title = self.title(max(own, key=lambda vote: len(vote.subject or ""))) if own else matter.name
        return title if plain(title)[:8] == plain(matter.name)[:8] else f"{matter.name}: {title}"

    def result(self, matter: Matter) -> str:
        said = self(f"result.{matter.result}")
        return self("inDoubt", said) if matter.doubts else said

    def role(self, vote: Vote) -> str:
        """What kind of vote it is, unless it is the only one on a plain matter."""
        roles = {role for matter, role in vote.matters.items() if len(matter.votes) > 1}
        if vote.is_verified and len(roles) == 1:
            return self(f"role.{roles.pop()}")
        kinds = [f"kind.{vote.event.kind}" if vote.event.kind != "matter" else "", vote.event.follow_on and "follow_on"]
        return " · ".join(self(kind) for kind in kinds if kind)

    def title(self, vote: Vote, length: int = 160) -> str:
        name = vote.event.matter.value if vote.matters and vote.event.matter else ""
        title = vote.subject or name or self("noSubject")
        if len(title) > length:
            title = title[:length].rsplit(" ", 1)[0].rstrip(",;:") + "…"
        # "Emenda n.º 1" says little without its bill.
        if name and (first_numeral(name) or "") not in (vote.subject or title).replace(".", ""):
            title += f" ({name})"
        return _sentence_case(title)

    def outcome(self, vote: Vote) -> str:
        return self("outcome.unknown" if vote.event.outcome == "unknown" else vote.event.outcome)

    def decision(self, vote: Vote) -> str:
        """What was decided, in one sentence."""
        event = vote.event
        if not vote.is_verified:
            return self("unverifiedVote")
        if event.outcome == "rejected" and event.carried:
            said = self("decided.refusal")
        elif event.outcome in ("approved", "rejected"):
            said = self(f"decided.{event.kind}.{event.outcome}")
        else:
            said = self(f"decided.{event.outcome}")
        manner = f" {self(event.counting)}" if event.counting and event.outcome != "unknown" else ""
        counts = [self(f"count.{side}", count) for side, count in event.counts.items() if count]
        return said + manner + (self("withCounts", self.listed(counts)) if counts else "") + "."

    def remarks(self, vote: Vote) -> str:
        """What a reader must also know of the decision."""
        event = vote.event
        said = [
            self(f"remark.{name}") for name in ("outcome_inferred", "secret", "casting_vote") if getattr(event, name)
        ]
        adds_words = event.action and not event.action.overlaps(event.voting)
        if adds_words and event.carried is not False and not (event.outcome == "approved" and vote.ballots):
            said.insert(0, self("remark.action", vote.action))
        if event.kind in ("amendment", "procedure") or "opinion" in vote.matters.values():
            said.append(self("remark.aside"))
        return " ".join(said)

    def object_of_stances(self, vote: Vote) -> str:
        """A stance is on the action, and not on the subject."""
        thing = self(f"the.{vote.event.kind}")
        if vote.event.carried is False:
            return self("whichFell", thing)
        return self("theDecision", vote.action) if vote.action else thing

    def meaning_of_stances(self, vote: Vote) -> str:
        event = vote.event
        said = self("stancesAreOn", self.object_of_stances(vote))
        return f"{said} {self('meaning.refusal')}" if event.outcome == "rejected" and event.carried else said

    def side(self, side: Side) -> str:
        if not side.size:
            return f"{self(side.stance)}: {self.listed([self('quoted', ballot.name) for ballot in side.ballots])}"
        said = self(f"side.{side.stance}", side.size)
        said = self("atLeast", said) if side.may_be_more else said
        inferred = self("inferredCount" if side.stated else "allInferred", side.inferred)
        return f"{said} ({inferred})" if side.inferred else said

    def change(self, notice: Notice) -> str:
        aspects = [self(f"aspect.{aspect}") for aspect in notice.aspects if aspect != "doubted"]
        said = [
            aspects and self("changeOf", self.listed(aspects)),
            "doubted" in notice.aspects and self("doubted"),
            notice.former_outcome and self("outcomeWas", self(notice.former_outcome).lower()),
        ]
        return " ".join(each for each in said if each)

    def moved(self, *stances: str | None) -> str:
        return self("stanceMoved", *(self(stance or "unknown").lower() for stance in stances))


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
