// Totals per person, council by council. Stated and inferred votes are never added together.
import { h } from "../common/dom.js";
import { link } from "../common/frame.js";
import { STANCES } from "../viewer/stances.js";
import { t } from "../words/language.js";
import { councilTables, voterNotes } from "./table.js";

export function totals(people, query) {
  if (!people.length) return h("p.nothing", t("noMatch"));
  const head = () => [
    h("th", t("voter")),
    STANCES.map((stance) => h(`th.signed.${stance}`, t(stance))),
    h("th", t("notKnown")),
    h("th", t("needs_review")),
  ];
  const row = (person) => [
    h(
      "th",
      { scope: "row" },
      h("a", { href: link("record", { ...query, person: person.id }) }, person.name),
      h("small", ` ${voterNotes(person)}`),
    ),
    STANCES.map((stance) => h(`td.${stance}`, stanceCount(person, stance))),
    h("td", h(person.unknown ? "b" : "span.none", person.resolved ? String(person.unknown) : "–")),
    h("td", person.to_review > 0 && h("span.flag", String(person.to_review))),
  ];
  return [h("p.hint", t("totalsHint"), " ", t("notKnownHint")), councilTables(people, head, row)];
}

export const stanceCount = ({ stated, inferred }, stance) => [
  h(stated[stance] ? "b" : "span.none", String(stated[stance])),
  h("span.apart", inferred[stance] > 0 && h("span.voter.inferred", { title: t("inferred") }, `+${inferred[stance]}`)),
];
