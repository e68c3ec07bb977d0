// The form that corrects a meeting. It gives only what a person changed or vouched for.
import { button, checkbox, fill, h, labelled } from "../common/dom.js";
import { FACTS, meetingFacts } from "../common/frame.js";
import { tidy } from "../common/source.js";
import { longDate, t } from "../words/language.js";
import { Form } from "./form.js";
import { SeatRows } from "./seat-rows.js";

// Only offered: any other words may be typed.
const BODIES = ["Câmara Municipal", "Assembleia Municipal", "Junta de Freguesia", "Assembleia de Freguesia"];
const ROLES = ["Presidente", "Vice-Presidente", "Secretário", "Vereador", "Membro"];

const datalist = (id, values) =>
  h(
    "datalist",
    { id },
    values.map((value) => h("option", { value })),
  );

export class MeetingEditor extends Form {
  parts = ["member"];

  constructor(meeting, { minute, doubts }, handlers) {
    super();
    this.facts = meetingFacts(meeting);
    const touched = () => (this.element.elements.list.checked = true);
    this.seats = new SeatRows(meeting, minute, touched);
    this.seats.element.addEventListener("input", touched);
    const fact = (name, attributes) => {
      const onfocus = () => minute.point(meeting[name]?.text ? meeting[name] : null);
      return labelled(
        t(`fact.${name}`),
        h("input", { name, value: this.facts[name], maxlength: 200, onfocus, ...attributes }),
      );
    };
    const date = fact("date", { type: "date", max: "9999-12-31" });
    // A browser orders day and month by its own language, which may not be the reader's.
    const inWords = date.appendChild(h("small", { "aria-hidden": "true" }, longDate(this.facts.date)));
    date.addEventListener("input", ({ target }) => fill(inWords, longDate(target.value)));
    const fields = [
      doubts,
      h("div.columns", date, fact("number")),
      h("div.columns", fact("municipality"), fact("parish")),
      fact("body", { list: "bodies" }),
      checkbox(t("factsAreRight"), { name: "facts" }),
      h("h3", t("attendance")),
      h("p.hint", t("seatsHint")),
      this.seats.element,
      button("", `+ ${t("addMember")}`, () => this.seats.add(null)),
      checkbox(t("listIsRight"), { name: "list" }),
      datalist("bodies", BODIES),
      datalist("roles", ROLES),
    ];
    this.build({ title: "meetingAndList", hint: "meetingHint", fields }, handlers);
  }

  focus() {
    this.element.elements.date.focus();
  }

  /** Names to choose from as one is typed. */
  offer(names) {
    this.element.append(datalist("members", names));
  }

  use(part, quote) {
    this.seats.add(quote, tidy(quote.text));
  }

  read() {
    const form = Object.fromEntries(new FormData(this.element));
    const facts = FACTS.map((name) => [name, form[name].trim() || null]);
    const given = facts.filter(([name, value]) => form.facts || value !== (this.facts[name] ?? null));
    const { seats, isChanged } = this.seats;
    return { ...Object.fromEntries(given), ...((form.list || isChanged) && { attendance: seats }) };
  }
}
