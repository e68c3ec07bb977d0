// A table of people for each council.
import { h } from "../common/dom.js";
import { councilName, link } from "../common/frame.js";
import { t } from "../words/language.js";

export const voterNotes = ({ parties, resolved }) =>
  [...parties, resolved === false && t("unresolved")].filter(Boolean).join(" · ");

export const personLink = ({ id, name }) => h("a", { href: link("person", { id }) }, name);

export const table = (head, rows) =>
  h("div.wide", { tabindex: 0 }, h("table.totals", h("thead", h("tr", head)), h("tbody", rows)));

/** `head` gives the cells of the first row, and `row` a person's. */
export const councilTables = (people, head, row) =>
  [...Map.groupBy(people, councilName)].map(([council, members]) =>
    h(
      "section.meeting.counts",
      h("h2", council),
      table(
        head(),
        members.map((one) => h("tr", row(one))),
      ),
    ),
  );
