// What surrounds every view: the masthead, and how a meeting is named.
import { LANGUAGES, language, longDate, setLanguage, t } from "../words/language.js";
import { button, fill, h } from "./dom.js";
import { mayLeave } from "./leaving.js";

/** Draw the page with `middle` in its masthead, and return its empty main part. */
export function frame(middle, redraw) {
  const choose = (code) =>
    button("quiet", code.toUpperCase(), () => mayLeave() && (setLanguage(code), redraw()), {
      "aria-pressed": String(code === language),
    });
  const languages = h("div.languages", { role: "group", "aria-label": t("language") }, LANGUAGES.map(choose));
  const main = h("main");
  document.documentElement.lang = language;
  document.title = t("product");
  fill(document.body, h("header.masthead", h("strong.brand", t("product")), middle, languages), main);
  return main;
}

export const downloadName = ({ source }) => source.replace(/^.*\/|\.\w+$/g, "");

export const link = (view, query) => `#${view}?${new URLSearchParams(query)}`;
export const minuteLink = (key, at) => link("minute", { key, ...(at !== undefined && { at }) });

/** The meeting in whose text an offset lies, or an empty one. */
export const meetingAt = ({ meetings }, offset) =>
  meetings.findLast(({ start }) => start <= offset) ?? meetings[0] ?? { start: 0, end: Infinity, attendance: [] };

export const FACTS = ["date", "number", "municipality", "parish", "body"];

export function meetingFacts(meeting) {
  const facts = FACTS.map((name) => [name, meeting?.[name]?.value]);
  return { ...Object.fromEntries(facts), draft: Boolean(meeting?.draft) };
}

export const councilName = ({ body, parish, municipality }) => [body, parish, municipality].filter(Boolean).join(" · ");

export const meetingLine = ({ date, number, draft }, ...more) =>
  [longDate(date), number && t("number", number), draft && t("draft"), ...more].filter(Boolean).join(" · ");
