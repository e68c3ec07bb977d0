// The minute's text with its marks. Its text nodes hold exactly the document; all else is drawn by CSS.
import { fill, h } from "../common/dom.js";
import { t } from "../words/language.js";
import { marksOf, pieces } from "./marks.js";
import { STANCES } from "./stances.js";

// A long line that stops in mid-sentence was wrapped by the page, and flows on.
const PARAGRAPH_END = /\n(?<![^\n]{45}(?:[^\s.:;!?-]|[^\s-]-)[ \r]*\n)\s*|\n(?=\s*[\n\f•–-]|\d+[.)] )\s*|\f\s*/g;
const FILL = /[-_]{4,}|\f/g;

export class Minute {
  /** `onpick` gets the event that a click in the text points to. */
  constructor(source, onpick) {
    this.source = source;
    this.element = h("article.minute", { lang: "pt", onclick: (click) => this.#clicked(click, onpick) });
  }

  show(result, extraMarks = []) {
    const { source } = this;
    const place = (match) => ({ start: source.point(match.index), end: source.point(match.index + match[0].length) });
    const ends = new Set([...source.text.matchAll(PARAGRAPH_END)].map((match) => place(match).end));
    const fills = [...source.text.matchAll(FILL)].map((match) => ({
      ...place(match),
      kind: match[0] === "\f" ? "feed" : "fill",
    }));
    const paragraphs = [h("p")];
    let page = 1;
    this.pieces = new Map();
    for (const piece of pieces(
      [...marksOf(result), ...fills, ...extraMarks],
      [0, ...ends, source.point(source.text.length)],
    )) {
      const element = pieceElement(piece, source.quote(piece.start, piece.end).text);
      this.pieces.set(element, piece);
      paragraphs.at(-1).append(element);
      if (!ends.has(piece.end)) continue;
      const turned = paragraphs.at(-1).textContent.split("\f").length - 1;
      page += turned;
      paragraphs.push(h("p", { "data-page": turned > 0 && t("page", page) }));
    }
    fill(this.element, paragraphs);
  }

  light(event) {
    for (const [element, { marks }] of this.pieces) {
      element.classList.toggle("lit", Boolean(event) && marks.some((mark) => mark.event === event));
    }
  }

  scrollTo(quote) {
    const pane = this.element.parentElement;
    const [box, frame] = [this.#range(quote).getBoundingClientRect(), pane.getBoundingClientRect()];
    if (box.top > frame.top + 90 && box.bottom < frame.bottom - 140) return;
    pane.scrollTop += box.top - frame.top - frame.height / 2.5;
  }

  /** Show where a quote that is being typed stands. */
  point(quote) {
    CSS.highlights?.set("typed", quote ? new Highlight(this.#range(quote)) : new Highlight());
    if (quote) this.scrollTo(quote);
  }

  /** The quote that a person has selected in the text, if any. */
  selected() {
    const selection = getSelection();
    const range = selection.rangeCount ? selection.getRangeAt(0) : null;
    if (!range || range.collapsed || !this.element.contains(range.commonAncestorContainer)) return null;
    const before = new Range();
    before.setStart(this.element, 0);
    before.setEnd(range.startContainer, range.startOffset);
    const from = before.toString().length;
    return this.source.trimmed(from, from + range.toString().length);
  }

  /** The offset of the first words in sight. */
  firstInSight() {
    const { top } = this.element.parentElement.getBoundingClientRect();
    return [...this.pieces].find(([element]) => element.getBoundingClientRect().bottom > top)?.[1].start ?? 0;
  }

  #range({ start, end }) {
    const range = new Range();
    for (const [element, piece] of this.pieces) {
      const at = (point) => [element.firstChild, this.source.unit(point) - this.source.unit(piece.start)];
      if (piece.start <= start && start < piece.end) range.setStart(...at(start));
      if (piece.start < end && end <= piece.end) range.setEnd(...at(end));
    }
    return range;
  }

  #clicked(click, onpick) {
    const marks = (this.pieces.get(click.target)?.marks ?? []).filter((mark) => mark.event);
    const narrowest = marks.sort((one, other) => one.end - one.start - (other.end - other.start))[0];
    if (narrowest && !this.selected()) onpick(narrowest.event);
  }
}

/** Give an element the hue of a label, which is the same in every document. */
export function coloured(element, label) {
  const hue = [...label].reduce((sum, letter) => (sum * 37 + letter.codePointAt(0)) % 359, 0);
  element.style.setProperty("--hue", hue);
  return element;
}

function pieceElement({ start, end, marks }, text) {
  const element = h("span", text);
  for (const mark of marks) {
    element.classList.add(`m-${mark.kind}`);
    if (STANCES.includes(mark.kind) && mark.start === start) element.classList.add("signed", mark.kind);
    if (mark.label) element.title ||= mark.label;
    else if (mark.event && !["evidence", "body"].includes(mark.kind)) element.title = t(mark.kind);
    if (mark.kind === "labelled") coloured(element, mark.label);
    if (mark.kind === "labelled" && mark.end === end) element.dataset.label = mark.label;
  }
  return element;
}
