// A document beside its spans, for any task but voting. A click on either finds the other.
import { bindKeys, button, h } from "../common/dom.js";
import { Source, tidy } from "../common/source.js";
import { t } from "../words/language.js";
import { notices } from "./heading.js";
import { coloured, Minute } from "./minute.js";

export class SpanViewer {
  current = null;
  #chosen = new Set();

  constructor(result, signal) {
    this.result = result;
    this.minute = new Minute(new Source(result.text), (span) => this.select(span));
    this.minute.show(result);
    this.tools = h("div.tools");
    this.rows = new Map(result.spans.map((span) => [span, this.#row(span)]));
    const labels = [...new Set(result.spans.map((span) => span.label))].sort();
    const chips = labels.map((label) => this.#chip(label));
    this.element = h(
      "div.viewer.of-spans",
      h("div.titlebar", h("div.title", h("h1", result.source), h("p", result.task)), this.tools),
      h("div.notices", notices(result)),
      h("section.text-pane", { "aria-label": t("minute") }, h("div.scroller", { tabindex: 0 }, this.minute.element)),
      h(
        "section.vote-pane",
        { "aria-label": t("votes") },
        h("div.vote-head", h("h2", t("voteCount", result.spans.length)), h("div.chips", chips)),
        h(
          "div.cards",
          [...this.rows.values()],
          !result.spans.length && result.status !== "failed" && h("p.nothing", t("noVotes")),
          h("p.caution", t("caution")),
        ),
      ),
    );
    bindKeys({ j: () => this.step(1), k: () => this.step(-1) }, signal);
  }

  select(span) {
    this.rows.get(this.current)?.removeAttribute("aria-current");
    this.current = span;
    const row = this.rows.get(span);
    row.hidden = false;
    row.setAttribute("aria-current", "true");
    row.focus();
    this.minute.light(span);
    this.minute.scrollTo(span);
  }

  step(by) {
    const shown = this.result.spans.filter((span) => !this.rows.get(span).hidden);
    const next = shown[Math.max(0, shown.indexOf(this.current) + by)];
    if (next) this.select(next);
  }

  #row(span) {
    const parts = [
      coloured(h("span.m-labelled", [span.label, span.kind].filter(Boolean).join(": ")), span.label),
      h("span.quote", tidy(span.text)),
      h("small", { title: span.sources.join(", ") }, `${Math.round(100 * span.confidence)}%`),
      span.doubts.map((doubt) => h("span.doubt", t(doubt))),
    ];
    return button("span-row", parts, () => this.select(span));
  }

  #chip(label) {
    const count = this.result.spans.filter((span) => span.label === label).length;
    const toggle = ({ currentTarget }) => {
      if (!this.#chosen.delete(label)) this.#chosen.add(label);
      currentTarget.setAttribute("aria-pressed", this.#chosen.has(label));
      for (const [span, row] of this.rows) row.hidden = this.#chosen.size > 0 && !this.#chosen.has(span.label);
    };
    return button("chip", [label, h("b", String(count))], toggle, { "aria-pressed": "false" });
  }
}
