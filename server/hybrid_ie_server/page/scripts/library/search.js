// Find a minute by its words, its number or its date, however these are written.
import { councilName, meetingLine } from "../common/frame.js";
import { fold } from "../common/source.js";
import { LANGUAGES, longDate } from "../words/language.js";

const IDLE = new Set(["de", "of", "ata", "minute", "n", "no", "o"]);
const YEAR_FIRST = /\b(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?(?!\d)/g;
const MONTHS = LANGUAGES.flatMap((code) =>
  Array.from({ length: 12 }, (_, month) => fold(longDate(Date.UTC(2000, month), code)).match(/\p{L}{3}/u)[0]),
);
// The parts of a date, or of "12/2018", must stand together: "7 de maio" is not minute 7 of 14 May.
const TERM = new RegExp(`\\d+(?:[-/.]\\d+)+|\\b\\d\\d? +(?:de +)?(?:${MONTHS.join("|")})\\p{L}*|\\S+`, "gu");

const plain = (text) =>
  fold(text.normalize("NFKD"))
    .replace(/(?<=\d)\.(?=\d{3}(?!\d))/g, "")
    .replace(YEAR_FIRST, (_, year, month, day) => [day, month, year].filter(Boolean).join("/"));

const words = (text) =>
  (text.match(/\p{L}+|\d+/gu) ?? []).filter((word) => !IDLE.has(word)).map((word) => word.replace(/^0+(?=\d)/, ""));

const known = new WeakMap();

/** Each line starts with a space, as each word does. */
function linesOf(summary) {
  if (!known.has(summary)) {
    const { date, number, source } = summary;
    const [year, month, day] = date?.split("-") ?? [];
    const dates = date
      ? [date, `${day}/${month}/${year.slice(2)}`, ...LANGUAGES.map((code) => longDate(date, code))]
      : [];
    const lines = [...dates, `${number ?? ""}/${year ?? ""}`, meetingLine(summary), councilName(summary), source];
    known.set(
      summary,
      lines.map((line) => ` ${words(plain(line)).join(" ")}`),
    );
  }
  return known.get(summary);
}

export function findMinutes(summaries, query) {
  const terms = (plain(query).match(TERM) ?? []).map((term) => ` ${words(term).join(" ")}`);
  return summaries.filter((summary) => terms.every((term) => linesOf(summary).some((line) => line.includes(term))));
}
