// The form that corrects a vote, or adds one that was missed.
import { button, checkbox, h, labelled, select } from "../common/dom.js";
import { meetingAt } from "../common/frame.js";
import { overlaps, tidy } from "../common/source.js";
import { KINDS, OUTCOMES } from "../viewer/stances.js";
import { t } from "../words/language.js";
import { Form } from "./form.js";
import { QuoteField } from "./quote-field.js";
import { VoterRows } from "./voter-rows.js";

const SIDES = ["favor", "against", "abstention", "blank"];
const BLANK = { kind: "matter", outcome: "unknown", carried: null, counting: null, counts: {}, voters: [] };

export const QUOTED_PARTS = ["subject", "voting", "action", "voter"];

export class Editor extends Form {
  parts = [...QUOTED_PARTS, "matter"];

  /** `event` is the vote in the archive, or null for a new one, and `start` what the form first holds. */
  constructor(event, start, { minute, result }, handlers) {
    super();
    this.event = start ?? BLANK;
    this.minute = minute;
    this.quotes = {};
    const sight = minute.firstInSight();
    const search = { minute, near: () => this.quotes.voting.quote?.start ?? this.quotes.subject.quote?.end ?? sight };
    const verb = {
      minute,
      required: true,
      near: () => event?.voting.start ?? this.quotes.subject.quote?.end ?? sight,
      allowed: (place) => !result.events.some((other) => other !== event && overlaps(other.voting, place)),
    };
    for (const part of ["subject", "voting", "action", "matter"]) {
      this.quotes[part] = new QuoteField(t(part), this.event[part], part === "voting" ? verb : search);
    }
    const members = () => meetingAt(result, search.near()).attendance;
    this.voters = new VoterRows(this.event.voters, members, search);
    this.build({ title: event ? "correct" : "addVote", hint: "editHint", fields: this.#fields() }, handlers);
    this.element.addEventListener("change", ({ target }) => this.#changed(target));
  }

  focus() {
    this.quotes.subject.input.focus();
  }

  /** Take words that were selected in the minute. */
  use(part, quote) {
    if (part === "voter") return this.voters.add(quote).stance.focus();
    this.quotes[part].set(quote);
    this.quotes[part].input.focus();
  }

  #fields() {
    const { kind, outcome, carried, counting, counts, secret, follow_on } = this.event;
    const named = (keys) => keys.map((key) => [key, t(key)]);
    const quote = (part) => h("div.field", h("span", t(part)), this.quotes[part].element);
    const unstated = ["", t("notStated")];
    return [
      quote("subject"),
      h("div.columns", quote("voting"), quote("action")),
      h(
        "div.columns",
        labelled(t("outcome"), select(named(OUTCOMES), outcome, { name: "outcome" })),
        labelled(
          t("carried"),
          select([unstated, ["true", t("won")], ["false", t("lost")]], String(carried ?? ""), { name: "carried" }),
        ),
        labelled(
          t("counting"),
          select([unstated, ...named(["unanimity", "majority"])], counting ?? "", { name: "counting" }),
        ),
      ),
      h("h3", t("stancesOnAction")),
      this.voters.element,
      button("", `+ ${t("addVoter")}`, () => this.voters.add({}).field.input.focus()),
      h("h3", t("tally")),
      h(
        "div.columns",
        SIDES.map((side) =>
          labelled(t(side), h("input", { type: "number", min: 0, max: 9999, name: side, value: counts[side] })),
        ),
      ),
      labelled(
        t("kind"),
        select(
          KINDS.map((key) => [key, t(`kind.${key}`)]),
          kind,
          { name: "kind" },
        ),
      ),
      quote("matter"),
      h(
        "div.checks",
        checkbox(t("secret"), { name: "secret", checked: secret }),
        checkbox(t("follow_on"), { name: "follow_on", checked: follow_on }),
      ),
    ];
  }

  #changed({ name, value }) {
    // A rejection may be a refusal that won or a proposal that lost: only the person can say which.
    const carried = value === this.event.outcome ? this.event.carried : value === "approved" || null;
    if (name === "outcome") this.element.elements.carried.value = String(carried ?? "");
    if (name === "counting" && this.event.counting === "unanimity") this.voters.showUnanimous(value === "unanimity");
  }

  read() {
    const form = Object.fromEntries(new FormData(this.element));
    const [subject, voting, action, paper] = Object.values(this.quotes).map((field) => field.quote);
    const { evidence, outcome, outcome_inferred } = this.event;
    const { matter } = this.event;
    const isSameMatter = paper && paper.start === matter?.start && paper.end === matter.end;
    const kept = evidence && overlaps(evidence, voting);
    return {
      ...this.event,
      subject,
      voting,
      action,
      matter: isSameMatter ? matter : paper && { ...paper, value: tidy(paper.text) },
      evidence: kept ? evidence : this.minute.source.sentences(voting.start, voting.end),
      kind: form.kind,
      outcome: form.outcome,
      outcome_inferred: form.outcome === outcome && Boolean(outcome_inferred),
      carried: form.carried ? form.carried === "true" : null,
      counting: form.counting || null,
      counts: Object.fromEntries(SIDES.filter((side) => form[side]).map((side) => [side, Number(form[side])])),
      secret: "secret" in form,
      follow_on: "follow_on" in form,
      voters: this.voters.voters,
    };
  }
}
