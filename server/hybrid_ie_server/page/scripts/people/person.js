// One person: their votes, whom they vote with, their meetings, and who they are taken to be.
import { ask } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { councilName, link, meetingLine, minuteLink } from "../common/frame.js";
import { tidy } from "../common/source.js";
import { PRESENCES } from "../record/attendance.js";
import { caveats } from "../record/record.js";
import { personLink, table, voterNotes } from "../record/table.js";
import { stanceCount } from "../record/totals.js";
import { voteList } from "../record/vote-list.js";
import { STANCES } from "../viewer/stances.js";
import { t } from "../words/language.js";
import { otherSpellings, termLine } from "./people.js";
import { Rulings } from "./rulings.js";

export async function showPerson(main, address, signal, place) {
  const id = address.get("id") ?? "";
  const rulings = new Rulings(draw);
  const meetings = h("details", { open: place.track("meetings", () => meetings.open) });

  async function draw() {
    const person = await ask("GET", "person", { id });
    const query = { person: person.id };
    const [[total], [presence], alike, people, made, notes, votes] = await Promise.all([
      ask("GET", "totals", query),
      ask("GET", "attendance", query),
      ask("GET", "agreement", { ...query, contested: true }),
      ask("GET", "people"),
      ask("GET", "people/rulings", query),
      caveats(query),
      voteList({ ...query, contested: true }, place),
    ]);
    const others = people.filter((one) => one.council === person.council && one.id !== person.id);
    fill(
      main,
      h(
        "div.sheet.narrow",
        h("header.profile", profile(person), rulings.doubts(person), notes),
        section("votes", total ? voteFigures(total) : h("p.hint", t("noMatch"))),
        presence && section("attendance", presenceFigures(presence), fill(meetings, meetingRows(presence))),
        allies(person, alike),
        section("whoThisIs", rulings.joinForm(person, others), rulings.splitForm(person), rulings.list(made)),
        section("contestedVotes", votes),
      ),
    );
  }

  await draw();
}

const section = (title, ...content) => h("section.part", h("h2", t(title)), content);

const profile = (person) => [
  h("p.hint", councilName(person)),
  h("h1", person.name),
  person.terms.map((term) => h("p", termLine(term))),
  otherSpellings(person).length > 0 && h("p.hint", t("alsoWritten", otherSpellings(person).join("; "))),
];

function voteFigures(total) {
  const votes = (filter) => link("record", { person: total.id, ...filter });
  const figure = (stance) =>
    h(
      `a.${stance}`,
      { href: votes({ stance }) },
      h(`span.signed.${stance}`, t(stance)),
      h("span", stanceCount(total, stance)),
    );
  return [
    h("div.figures", STANCES.map(figure), h("div", h("span", t("notKnown")), h("b", String(total.unknown)))),
    h("p.hint", t("totalsHint"), " ", t("notKnownHint")),
    h(
      "p.links",
      h("a", { href: votes() }, t("allVotes")),
      total.to_review > 0 && h("a.flag", { href: votes({ needs_review: true }) }, t("toReview", total.to_review)),
    ),
  ];
}

const presenceFigures = (presence) =>
  h(
    "div.figures",
    PRESENCES.map((count) => h("div", h("span", t(`seat.${count}`)), h("b", String(presence[count])))),
  );

function meetingRows({ meetings }) {
  const row = (one) =>
    h(
      "li",
      h(
        "span",
        h("a", { href: minuteLink(one.key, one.start) }, meetingLine(one, one.file, one.page && t("page", one.page))),
        one.quote && h("small", t("quoted", tidy(one.quote))),
      ),
      one.uncertain && h("span.flag", t("inDoubt")),
      one.corrected && h("span.checked", t("corrected")),
      h(one.status === "absent" ? "b" : "span", t(`seat.${one.chaired ? "chaired" : one.status}`)),
    );
  return [h("summary", t("eachMeeting")), h("ul.rows", meetings.map(row))];
}

function allies(person, { voters, pairs }) {
  const otherOf = (pair) => voters[voters[pair.first].id === person.id ? pair.second : pair.first];
  const row = (pair) => {
    const other = otherOf(pair);
    return h(
      "tr",
      h("th", { scope: "row" }, other.resolved ? personLink(other) : other.name, h("small", ` ${voterNotes(other)}`)),
      h(
        "td",
        h("progress", { value: pair.same, max: pair.shared, "aria-hidden": "true" }),
        " ",
        t("occurrence", pair.same, pair.shared),
      ),
    );
  };
  const closest = pairs.toSorted(
    (one, other) => other.same / other.shared - one.same / one.shared || other.shared - one.shared,
  );
  return (
    pairs.length > 0 &&
    section(
      "votesWith",
      h("p.hint", t("votesWithHint")),
      table([h("th", t("person")), h("th", t("votedAlike"))], closest.map(row)),
    )
  );
}
