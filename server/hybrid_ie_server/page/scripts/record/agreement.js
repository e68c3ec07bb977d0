// Who votes with whom: a grid for each council, ordered so that those who vote alike stand together.
import { h } from "../common/dom.js";
import { councilName } from "../common/frame.js";
import { t } from "../words/language.js";
import { personLink, voterNotes } from "./table.js";

const MOST_VOTERS = 40;

export function agreement({ voters, pairs }) {
  if (!pairs.length) return h("p.nothing", t("noPairs"));
  const people = voters.map((voter) => ({ ...voter, with: new Map(), shared: 0 }));
  for (const pair of pairs) {
    for (const [one, other] of [
      [pair.first, pair.second],
      [pair.second, pair.first],
    ]) {
      people[one].with.set(people[other], pair);
      people[one].shared += pair.shared;
    }
  }
  const councils = Map.groupBy(
    people.filter((person) => person.shared),
    councilName,
  );
  return [h("p.hint", t("agreementHint")), [...councils].map(([council, members]) => grid(council, members))];
}

const likeness = (one, other) => (one.with.has(other) ? one.with.get(other).same / one.with.get(other).shared : -1);

/** From the busiest voter, go each time to the most alike of those left. */
function inBlocs([first, ...left]) {
  const ordered = [first];
  while (left.length) {
    left.sort((one, other) => likeness(ordered.at(-1), other) - likeness(ordered.at(-1), one));
    ordered.push(left.shift());
  }
  return ordered;
}

function grid(council, members) {
  const people = inBlocs(members.toSorted((one, other) => other.shared - one.shared).slice(0, MOST_VOTERS));
  const head = h(
    "tr",
    h("td"),
    people.map(({ name }, index) => h("th", { scope: "col", title: name, "aria-label": name }, String(index + 1))),
  );
  const rows = people.map((one, index) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        one.resolved ? personLink(one) : one.name,
        h("small", ` ${voterNotes(one)}`),
        h("b", String(index + 1)),
      ),
      people.map((other) => cell(one, other)),
    ),
  );
  return h(
    "section.meeting",
    h("h2", council),
    members.length > MOST_VOTERS && h("p.hint", t("mostActive", MOST_VOTERS)),
    h("div.wide", h("table.agreement", h("thead", head), h("tbody", rows))),
  );
}

function cell(one, other) {
  const pair = one.with.get(other);
  if (!pair) return h(one === other ? "td.self" : "td");
  const share = likeness(one, other);
  // Only those who never differed get 100.
  const percent = share < 1 ? Math.min(99, Math.round(100 * share)) : 100;
  const element = h(
    "td.pair",
    { title: t("pair", one.name, other.name, pair.same, pair.shared, pair.inferred) },
    String(percent),
    h("small", `${pair.same}/${pair.shared}`),
  );
  element.classList.toggle("inferred", pair.inferred > 0);
  element.classList.toggle("deep", share > 0.72);
  element.style.setProperty("--share", share);
  return element;
}
