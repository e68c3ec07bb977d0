// Everyone in the archive, council by council, with their spellings and terms.
import { ask } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { downloads } from "../common/downloads.js";
import { councilName, link } from "../common/frame.js";
import { hasWords } from "../common/source.js";
import { longDate, t } from "../words/language.js";
import { Rulings } from "./rulings.js";

export async function showPeople(main, address, signal, place) {
  let [people, made] = [[], []];
  const [list, rulings, name] = [h("div"), new Rulings(refresh), t("search")];
  const value = place.track("search", () => search.value);
  const search = h("input", { type: "search", value, placeholder: name, "aria-label": name, oninput: draw });

  function draw() {
    const words = (one) => [councilName(one), ...one.parties, one.name, ...otherSpellings(one)].join(" ");
    const found = people.filter((one) => hasWords(words(one), search.value));
    const councils = [...Map.groupBy(found, ({ council }) => council).values()].map((members) =>
      h(
        "section.meeting",
        h("h2", councilName(members[0]), h("span", t("personCount", members.length))),
        h("ul.documents", members.map(row)),
      ),
    );
    fill(list, councils, !found.length && h("p.nothing", t("nothingFound")), rulings.list(made));
  }

  async function refresh() {
    [people, made] = await Promise.all([ask("GET", "people"), ask("GET", "people/rulings")]);
    draw();
  }

  await refresh();
  const roster = downloads("people/download", () => ({}), "roster", ["xlsx", "csv"]);
  fill(main, h("div.sheet", h("div", h("div.bar", h("h1", t("people")), search, roster), list)));
}

export const otherSpellings = (person) =>
  person.spellings.map(({ name }) => name).filter((name) => name !== person.name);

export function termLine({ party, start, end, meetings }) {
  const days = start ? [...new Set([start, end])].map((day) => longDate(day)).join(" – ") : t("noDate");
  return [party, days, t("meetingCount", meetings)].filter(Boolean).join(" · ");
}

const row = (person) =>
  h(
    "li",
    h(
      "a",
      { href: link("person", { id: person.id }) },
      h("strong", person.name),
      person.terms.map((term) => h("span", termLine(term))),
      otherSpellings(person).length > 0 && h("span", t("alsoWritten", otherSpellings(person).join("; "))),
      person.doubts.length > 0 &&
        h("span.warning", `${t("mayBe")} ${person.doubts.map(({ name }) => name).join("; ")}`),
    ),
  );
