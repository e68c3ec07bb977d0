// The voters of a vote that is being corrected. An inferred vote stands or falls with its ground.
import { button, h, select } from "../common/dom.js";
import { overlaps } from "../common/source.js";
import { STANCES, voterName } from "../viewer/stances.js";
import { t } from "../words/language.js";
import { QuoteField } from "./quote-field.js";

export class VoterRows {
  #rows = new Set();
  element = h("div.voter-rows");

  /** `search` holds a quote field's options, and `members` gives the attendance list of the vote's meeting. */
  constructor(voters, members, search) {
    this.members = members;
    this.search = search;
    for (const voter of voters.toSorted((one, other) => one.inferred - other.inferred)) this.add(voter);
    const groups = [...this.#rows].filter((row) => !row.voter.inferred);
    for (const row of this.#rows) {
      const { ground, stance } = row.voter;
      if (ground) row.group = groups.find(({ voter }) => voter.stance === stance && overlaps(voter, ground));
    }
  }

  add(given) {
    const row = { voter: { stance: "against", ...given } };
    const { voter } = row;
    const options = STANCES.map((stance) => [stance, t(stance)]);
    row.stance = select(options, voter.stance, { "aria-label": t("stance"), onchange: () => this.#followStance(row) });
    const remove = button("quiet", "✕", () => this.#remove(row), {
      "aria-label": `${t("remove")} ${t("voter").toLowerCase()}`,
    });
    if (!voter.inferred) {
      row.field = new QuoteField(t("voter"), voter.text ? voter : null, { ...this.search, required: true });
      const names = new Set([voter.person, ...this.members().map((member) => member.name)].filter(Boolean));
      const people = [["", t("asWritten")], ...[...names].map((name) => [name, name])];
      row.person = select(people, voter.person ?? "", { "aria-label": t("person"), hidden: !names.size });
      row.field.input.addEventListener("input", () => ((row.person.value = ""), this.#removeInferred(row)));
    }
    const who = row.field?.element ?? h("span.voter.inferred", voterName(voter), h("small", ` ${t("inferred")}`));
    row.element = this.element.appendChild(h("div.voter-row", row.stance, who, remove, row.person));
    this.#rows.add(row);
    return row;
  }

  /** Hide or show the votes that rest on unanimity, rather than on a group's stated vote. */
  showUnanimous(shown) {
    for (const row of this.#rows) {
      if (row.voter.inferred && !row.group && row.stance.value === row.voter.stance && row.voter.stance !== "absent")
        row.element.hidden = !shown;
    }
  }

  get voters() {
    return [...this.#rows].filter((row) => !row.element.hidden).map((row) => this.#read(row));
  }

  #read({ voter, field, stance: { value: stance }, person, group }) {
    const reason = stance === "absent" ? voter.reason : null;
    if (voter.inferred) {
      const grounded = stance === (group?.stance.value ?? voter.stance);
      return { ...voter, stance, reason, inferred: grounded, ground: grounded ? voter.ground : null };
    }
    const same = field.quote.start === voter.start && field.quote.end === voter.end;
    const read = { ...(same && voter), ...field.quote, stance, reason };
    if (same && person.value === (voter.person ?? "")) return read;
    const member = this.members().find(({ name }) => name === person.value);
    return { ...read, person: person.value || null, person_id: null, party: member?.party?.value ?? null };
  }

  #followStance(group) {
    for (const row of this.#rows) if (row.group === group) row.stance.value = group.stance.value;
  }

  #removeInferred(group) {
    for (const row of this.#rows) if (row.group === group) this.#remove(row);
    group.voter.expanded = false;
  }

  #remove(row) {
    if (row.element.contains(document.activeElement)) this.element.nextElementSibling.focus();
    this.#removeInferred(row);
    this.#rows.delete(row);
    row.element.remove();
  }
}
