// A field whose value is a place in the minute. Typed words are looked for, the nearest place first.
import { button, fill, h } from "../common/dom.js";
import { tidy } from "../common/source.js";
import { t } from "../words/language.js";

export class QuoteField {
  #places = [];
  #status = h("div.place");

  /** `near` gives the offset to search from, and `allowed` says whether a place may be offered. */
  constructor(label, quote, { minute, near, allowed = () => true, required = false }) {
    this.minute = minute;
    this.input = h("textarea", {
      rows: 1,
      lang: "pt",
      required,
      spellcheck: "false",
      "aria-label": label,
      oninput: () => this.#search(near(), allowed),
      onfocus: () => minute.point(this.quote),
      onkeydown: (press) => this.#pressed(press),
    });
    this.element = h("div.quote-field", this.input, this.#status);
    this.set(quote);
  }

  set(quote) {
    this.input.value = quote ? tidy(quote.text) : "";
    this.#places = quote ? [quote] : [];
    this.#choose(quote);
  }

  #search(from, allowed) {
    this.#places = this.minute.source.find(this.input.value).filter(allowed);
    const distance = (place) => Math.abs(place.start - from);
    this.#choose(
      this.#places.reduce((best, place) => (distance(place) < distance(best) ? place : best), this.#places[0]),
    );
    this.minute.point(this.quote);
  }

  #step(by) {
    this.#choose(this.#places.at((this.#places.indexOf(this.quote) + by) % this.#places.length));
    this.minute.point(this.quote);
    this.input.focus();
  }

  #choose(quote) {
    this.quote = quote ? { start: quote.start, end: quote.end, text: quote.text } : null;
    if (quote) this.#places[this.#places.indexOf(quote)] = this.quote;
    const missing = !quote && this.input.value.trim() !== "";
    const arrow = (sign, name, by) =>
      button("quiet", sign, () => this.#step(by), { "aria-label": t(name), tabindex: -1 });
    this.input.setCustomValidity(missing ? t("notInMinute") : "");
    const position = t("occurrence", this.#places.indexOf(this.quote) + 1, this.#places.length);
    fill(
      this.#status,
      missing && h("span.fault", t("notInMinute")),
      this.#places.length > 1 && [position, arrow("↑", "previous", -1), arrow("↓", "next", 1)],
    );
  }

  #pressed(press) {
    const by = this.#places.length > 1 && { ArrowDown: 1, ArrowUp: -1 }[press.key];
    if (!by && press.key !== "Enter") return;
    press.preventDefault();
    if (by) this.#step(by);
    else this.input.form.requestSubmit();
  }
}
