// Totals per person, council by council. Stated and inferred votes are never added together.
import { h } from "../common/dom.js";
import { councilName, link } from "../common/frame.js";
import { STANCES } from "../viewer/stances.js";
import { t } from "../words/language.js";

export function totals(people, query) {
  if (!people.length) return h("p.nothing", t("noMatch"));
  const head = () =>
    h(
      "thead",
      h(
        "tr",
        h("th", t("voter")),
        STANCES.map((stance) => h(`th.signed.${stance}`, t(stance))),
        h("th", t("needs_review")),
      ),
    );
  return [
    h("p.hint", t("totalsHint")),
    [...Map.groupBy(people, councilName)].map(([council, members]) =>
      h(
        "section.meeting",
        h("h2", council),
        h(
          "div.wide",
          h(
            "table.totals",
            head(),
            h(
              "tbody",
              members.map((one) => row(one, query)),
            ),
          ),
        ),
      ),
    ),
  ];
}

export const voterNotes = ({ parties, resolved }) =>
  [...parties, !resolved && t("unresolved")].filter(Boolean).join(" · ");

function row(person, query) {
  const { name, stated, inferred, to_review } = person;
  const cell = (stance) =>
    h(
      `td.${stance}`,
      h(stated[stance] ? "b" : "span.none", String(stated[stance])),
      h(
        "span.apart",
        inferred[stance] > 0 && h("span.voter.inferred", { title: t("inferred") }, `+${inferred[stance]}`),
      ),
    );
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      h("a", { href: link("record", { ...query, voter: name }) }, name),
      h("small", ` ${voterNotes(person)}`),
    ),
    STANCES.map(cell),
    h("td", to_review > 0 && h("span.flag", String(to_review))),
  );
}
