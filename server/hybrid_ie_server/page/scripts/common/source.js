// A document's text. The API counts code points; JavaScript counts UTF-16 units, of which an emoji takes two.

// What a keyboard gives in place of a printed sign is the same sign. Dashes, spaces and fill count for nothing.
const QUOTE = /["'`´‘’‚‛“”„‟«»‹›′″ʼ]/u;
const SILENT = /[\s\p{Pd}\p{Cf}_−]/gu;
const WORDLIKE = /[\p{L}\p{M}\d]/u;
const countBelow = (sorted, limit) => {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
};

export const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const asTyped = (sign) => (QUOTE.test(sign) ? "'" : fold(sign.replace("°", "o").normalize("NFKD")).replace(SILENT, ""));
export const tidy = (text) =>
  text
    .replace(/[-_]{3,}/g, " ")
    .replace(/-\s*\n\s*(?=\p{Ll})/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
export const overlaps = (one, other) => one.start < other.end && other.start < one.end;

/** Whether every word of `query` begins a word of `text`, blind to case and accents. */
export function hasWords(text, query) {
  const words = (line) => fold(line).match(/[\p{L}\d]+/gu) ?? [];
  const own = words(text);
  return words(query).every((wanted) => own.some((word) => word.startsWith(wanted)));
}

/** The text as one would type it, and for each of its units the one that it comes from. */
function typedView(text) {
  const [known, parts, units] = [new Map(), [], []];
  let unit = 0;
  for (const sign of text) {
    if (!known.has(sign)) known.set(sign, asTyped(sign));
    parts.push(known.get(sign));
    for (let left = known.get(sign).length; left; left--) units.push(unit);
    unit += sign.length;
  }
  return { plain: parts.join(""), units };
}

export class Source {
  constructor(text) {
    this.text = text;
    this.wideUnits = [...text.matchAll(/[\u{10000}-\u{10ffff}]/gu)].map((match) => match.index);
    this.widePoints = this.wideUnits.map((unit, before) => unit - before);
  }

  unit(point) {
    return point + countBelow(this.widePoints, point);
  }

  point(unit) {
    return unit - countBelow(this.wideUnits, unit);
  }

  quote(start, end) {
    return { start, end, text: this.text.slice(this.unit(start), this.unit(end)) };
  }

  /** The quote for a range of units, without the space at its edges. Null if nothing is left. */
  trimmed(from, to) {
    const text = this.text.slice(from, to);
    const [start, end] = [to - text.trimStart().length, from + text.trimEnd().length];
    return start < end ? this.quote(this.point(start), this.point(end)) : null;
  }

  /** Every place that reads as typed, whatever its case, accents, signs and line breaks. Its end may be unfinished. */
  find(typed) {
    const wanted = [...typed].map(asTyped).join("");
    if (!wanted) return [];
    const { plain, units } = (this.typed ??= typedView(this.text));
    const isWord = (unit) => WORDLIKE.test(this.text[unit] ?? "");
    const places = [];
    for (let at = plain.indexOf(wanted); at >= 0; at = plain.indexOf(wanted, at + 1)) {
      const [from, last] = [units[at], units[at + wanted.length - 1]];
      if (isWord(from) && isWord(from - 1)) continue;
      let to = last + String.fromCodePoint(this.text.codePointAt(last)).length;
      while (isWord(last) && isWord(to)) to++;
      places.push(this.trimmed(from, to));
    }
    return places;
  }

  /** The whole sentences that hold a range. */
  sentences(start, end) {
    const [from, to] = [this.unit(start), this.unit(end)];
    const stop = /(?<=[\p{L}\d]{4}[.!?])\s|(?<=[.:;-])\r?\n|\n\s*\n/gu;
    const first = Math.max(0, from - 600);
    const before = [...this.text.slice(first, from).matchAll(stop)].at(-1)?.index ?? 0;
    const after = this.text.slice(to - 1, to + 600).search(stop);
    return this.trimmed(
      first + before,
      after < 0 ? Math.min(to + 600, this.text.length) : Math.max(to, to - 1 + after),
    );
  }
}
