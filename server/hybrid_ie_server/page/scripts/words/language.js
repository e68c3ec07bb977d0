import { MESSAGES, SHARED_WORDS } from "../shared-words.js";
import { ARCHIVE_WORDS } from "./archive-words.js";
import { KEEPING_WORDS } from "./keeping-words.js";
import { SPAN_WORDS } from "./span-words.js";
import { WORDS } from "./words.js";

const ALL_WORDS = { ...SHARED_WORDS, ...WORDS, ...KEEPING_WORDS, ...ARCHIVE_WORDS };

export const LANGUAGES = ["pt", "en"];
export let language = localStorage.getItem("language") ?? (navigator.language.startsWith("pt") ? "pt" : "en");

/** Any other task has spans alone, and its own words for them. */
export let voting = true;
export const setTask = (name) => (voting = name === "voting");

export function setLanguage(chosen) {
  language = chosen;
  localStorage.setItem("language", chosen);
}

/** The wording for a key. Each `{}` takes the next value, and "one|many" goes by the first. */
export function t(key, ...values) {
  const wording = (voting ? null : SPAN_WORDS[key]) ?? ALL_WORDS[key];
  const forms = (wording?.[LANGUAGES.indexOf(language)] ?? key).split("|");
  const form = values[0] === 1 ? forms[0] : forms.at(-1);
  return form.replaceAll("{}", () => values.shift());
}

/** A warning or an error from the service, by its code. One that has no wording is shown in its `english`. */
export function said({ code, values }, english) {
  const template = MESSAGES[code]?.[language];
  if (!template) return english ?? t(code);
  const sentence = template.replace(/\{(\w+)(!r|:,)?\}/g, (_, name, form) => {
    if (form === "!r") return t("quoted", values[name]);
    return form ? values[name].toLocaleString(language) : values[name];
  });
  return sentence[0].toUpperCase() + sentence.slice(1) + (/[.'…]$/.test(sentence) ? "" : ".");
}

/** The warnings of a result or a summary, each once. */
export const warningsOf = ({ warnings, warning_codes }) => [
  ...new Set(warnings.map((english, index) => said(warning_codes[index], english))),
];

const DATES = Object.fromEntries(
  Object.entries({ pt: "pt-PT", en: "en-GB" }).map(([code, locale]) => [
    code,
    new Intl.DateTimeFormat(locale, { dateStyle: "long", timeZone: "UTC" }),
  ]),
);
export const longDate = (day, code = language) => day && DATES[code].format(new Date(day));
