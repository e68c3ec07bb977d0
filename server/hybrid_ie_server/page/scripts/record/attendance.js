// Each person's meetings. Absence from a meeting is never a stance.
import { h } from "../common/dom.js";
import { t } from "../words/language.js";
import { councilTables, personLink, voterNotes } from "./table.js";

export const PRESENCES = ["present", "absent", "chaired"];

export function attendance(people) {
  if (!people.length) return h("p.nothing", t("nothingFound"));
  const head = () => [
    h("th", t("person")),
    PRESENCES.map((count) => h("th", t(`seat.${count}`))),
    h("th", t("needs_review")),
  ];
  const row = (person) => [
    h("th", { scope: "row" }, personLink(person), h("small", ` ${voterNotes(person)}`)),
    PRESENCES.map((count) => h("td", h(person[count] ? "b" : "span.none", String(person[count])))),
    h("td", person.to_review > 0 && h("span.flag", String(person.to_review))),
  ];
  return [h("p.hint", t("attendanceHint")), councilTables(people, head, row)];
}
