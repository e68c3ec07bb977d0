import { button, fill, h } from "../common/dom.js";
import { hasWords } from "../common/source.js";
import { t } from "../words/language.js";
import { voterName } from "./stances.js";

/** The archive's rule in contested.py, repeated here because the exported page has no server to ask. */
export function isContested({ voters, counts, counting, casting_vote, carried, outcome }) {
  const counted = Object.keys(counts).filter((side) => counts[side]);
  const sides = new Set([...voters.map(({ stance }) => stance).filter((side) => side !== "absent"), ...counted]);
  if (counting === "majority" || casting_vote || sides.size > 1) return true;
  const [unanimous, fell] = [
    counting === "unanimity",
    carried === false || (carried === null && outcome === "rejected"),
  ];
  if (sides.has("favor")) return unanimous ? carried === false : fell;
  if (sides.has("against") && fell) return !unanimous && counts.favor !== 0;
  return sides.size > 0;
}

/** A correction that contradicts itself keeps a doubt, until it is confirmed. */
export const isSettled = (event) => Boolean(event.checked) && !event.review.length;

const TESTS = {
  contested: isContested,
  rejectedOnes: (event) => event.outcome === "rejected",
  needs_review: (event) => event.review.length > 0,
  unchecked: (event) => !isSettled(event),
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

  get state() {
    return { chosen: [...this.#chosen], voter: this.voter.value };
  }

  set state({ chosen, voter }) {
    this.#chosen = new Set(chosen);
    this.voter.value = voter;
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
