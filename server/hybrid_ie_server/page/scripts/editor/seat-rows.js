// The attendance list of a meeting that is being corrected.
import { button, h, labelled, select } from "../common/dom.js";
import { t } from "../words/language.js";

const STATUSES = ["present", "absent"];

export const seatOf = ({ name, status, party, role, replaces }) => ({
  name,
  status,
  ...Object.fromEntries(Object.entries({ party, role, replaces }).map(([part, fact]) => [part, fact?.value || null])),
});

export class SeatRows {
  #rows = new Map();
  element = h("div.seat-rows");

  /** `onchange` is called when a row is added or removed. */
  constructor(meeting, minute, onchange) {
    Object.assign(this, { meeting, minute, onchange });
    for (const member of meeting.attendance) this.#row(seatOf(member), member.text ? member : null);
    this.first = JSON.stringify(this.seats);
  }

  /** `quote` is the name in the minute, if it was selected there. */
  add(quote, name = "") {
    this.#row({ name, status: "present" }, quote).name.focus();
    this.onchange();
  }

  get isChanged() {
    return JSON.stringify(this.seats) !== this.first;
  }

  get seats() {
    const read = (fields) => Object.entries(fields).map(([part, field]) => [part, field.value.trim() || null]);
    return [...this.#rows.values()].map((fields) => Object.fromEntries(read(fields)));
  }

  #row(seat, quote) {
    const text = (part, attributes) =>
      h("input", { value: seat[part], maxlength: 200, "aria-label": t(part), placeholder: t(part), ...attributes });
    const missing = h("small");
    const oninput = () => {
      const { start, end } = this.meeting;
      quote = this.minute.source.find(fields.name.value).find((place) => place.start >= start && place.end <= end);
      missing.textContent = quote || !fields.name.value ? "" : t("nameNotInMinute");
      this.minute.point(quote);
    };
    const statuses = STATUSES.map((status) => [status, t(`seat.${status}`)]);
    const fields = {
      name: text("name", { required: true, list: "members", oninput, onfocus: () => this.minute.point(quote) }),
      status: select(statuses, seat.status, { "aria-label": t("attendance") }),
      party: text("party"),
      role: text("role", { list: "roles" }),
      replaces: text("replaces"),
    };
    const remove = button("quiet", "✕", () => this.#remove(element), { "aria-label": `${t("remove")} ${seat.name}` });
    const element = h(
      "div.seat-row",
      fields.name,
      remove,
      h("div", fields.status, fields.party, fields.role),
      seat.replaces && labelled(t("replaces"), fields.replaces),
      missing,
    );
    this.#rows.set(this.element.appendChild(element), fields);
    return fields;
  }

  #remove(element) {
    this.element.nextElementSibling.focus();
    this.#rows.delete(element);
    element.remove();
    this.onchange();
  }
}
