// How two readings of a vote or a minute differ, and how to lay one person's edits over another's.
import { h } from "../common/dom.js";
import { overlaps, tidy } from "../common/source.js";
import { voterName } from "../viewer/stances.js";
import { t } from "../words/language.js";

const quoted = (quote) => (quote ? `«${tidy(quote.text)}»` : "");
const named = (key) => (key ? t(key) : "");
const listed = (parts) => parts.toSorted().join(", ");
const stanceOf = (voter) => `${voterName(voter)} (${t(voter.stance)})`;
const voters = (event, inferred) =>
  listed(event.voters.filter((one) => Boolean(one.inferred) === inferred).map(stanceOf));

/** Each part of a vote that a person can change, as it is shown. */
const PARTS = {
  subject: (event) => quoted(event.subject),
  voting: (event) => quoted(event.voting),
  action: (event) => quoted(event.action),
  matter: (event) => event.matter?.value ?? "",
  kind: (event) => t(`kind.${event.kind}`),
  outcome: (event) => t(event.outcome),
  carried: ({ carried }) => named(carried !== null && (carried ? "won" : "lost")),
  counting: (event) => named(event.counting),
  counts: (event) => listed(Object.entries(event.counts).map(([side, count]) => `${t(side)} ${count}`)),
  secret: (event) => named(event.secret && "yes"),
  follow_on: (event) => named(event.follow_on && "yes"),
  voters: (event) => voters(event, false),
  inferred: (event) => voters(event, true),
};

export const differences = (one, other) =>
  Object.keys(PARTS).filter(
    (part) => PARTS[part](one) !== PARTS[part](other) || one[part]?.start !== other[part]?.start,
  );

export const counterpart = (event, events) => events.find((other) => overlaps(other.voting, event.voting));

export const titleOf = (event) => tidy((event.subject ?? event.evidence ?? event.voting).text);

/** `now`, with what `draft` changed in `seen`. */
export function rebase(draft, seen, now) {
  const parts = differences(seen, draft).filter((part) => part !== "voters" && part !== "inferred");
  const holds = (event, voter) =>
    event.voters.some((one) => one.start === voter.start && stanceOf(one) === stanceOf(voter));
  const mine = draft.voters.filter((voter) => !holds(seen, voter));
  const isDropped = (voter) => seen.voters.some((one) => one.start === voter.start && !holds(draft, one));
  const theirs = now.voters.filter((voter) => !isDropped(voter) && !mine.some((one) => one.start === voter.start));
  return { ...now, ...Object.fromEntries(parts.map((part) => [part, draft[part]])), voters: [...theirs, ...mine] };
}

/** What became of the votes `seen`, in words. Null if nothing did. */
export function changeNotice({ events: seen }, { events: now }) {
  const line = (event, said) => h("p", h("strong", titleOf(event)), ": ", said);
  const lines = seen.map((event) => {
    const other = counterpart(event, now);
    if (!other) return line(event, t("removed"));
    const changes = differences(event, other).map(
      (part) => `${t(part)}: ${PARTS[part](event) || "–"} → ${PARTS[part](other) || "–"}`,
    );
    if (changes.length) return line(event, changes.join("; "));
    return event.checked !== other.checked && line(event, t(other.checked ?? "undone"));
  });
  lines.push(...now.filter((event) => !counterpart(event, seen)).map((event) => line(event, t("added"))));
  return lines.some(Boolean) ? h("div.notice.changes", { role: "alert" }, h("p", t("changedElsewhere")), lines) : null;
}
