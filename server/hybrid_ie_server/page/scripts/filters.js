import { button, fill, h } from "./dom.js";
import { t } from "./language.js";
import { hasWords } from "./source.js";
import { voterName } from "./stances.js";

const dissents = (event, stance) => event.counts[stance] > 0 || event.voters.some((voter) => voter.stance === stance);
// `contested` is the archive's rule, repeated here because the exported page has no server to ask.
const TESTS = {
  contested: (event) =>
    event.counting === "majority" ||
    Boolean(event.casting_vote) ||
    (event.counting !== "unanimity" && ["against", "abstention", "blank"].some((side) => dissents(event, side))),
  rejectedOnes: (event) => event.outcome === "rejected",
  needs_review: (event) => event.review.length > 0,
};

export class Filters {
  #chosen = new Set();
  #chips = h("div.chips");
  #names = h("datalist", { id: "voters" });

  constructor(onchange) {
    this.onchange = onchange;
    const name = t("findVoter");
    this.voter = h("input", {
      type: "search",
      list: "voters",
      placeholder: name,
      "aria-label": name,
      oninput: onchange,
    });
    this.element = h("div.filters", this.#chips, this.voter, this.#names);
  }

  count(events) {
    const chip = (name, test) =>
      button(
        "chip",
        [t(name), h("b", String(events.filter(test).length))],
        (click) => this.#toggle(name, click.currentTarget),
        {
          "aria-pressed": String(this.#chosen.has(name)),
        },
      );
    fill(
      this.#chips,
      Object.entries(TESTS).map(([name, test]) => chip(name, test)),
    );
    const names = new Set(events.flatMap((event) => event.voters.map(voterName)));
    fill(
      this.#names,
      [...names].sort().map((value) => h("option", { value })),
    );
  }

  passes(event) {
    const query = this.voter.value.trim();
    const named = (voter) => hasWords(`${voter.person ?? ""} ${voter.text} ${voter.party ?? ""}`, query);
    return [...this.#chosen].every((name) => TESTS[name](event)) && (!query || event.voters.some(named));
  }

  #toggle(name, chip) {
    if (!this.#chosen.delete(name)) this.#chosen.add(name);
    chip.setAttribute("aria-pressed", this.#chosen.has(name));
    this.onchange();
  }
}
