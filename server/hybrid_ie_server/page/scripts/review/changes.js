// How two readings of a vote or a minute differ, and how to lay one person's edits over another's.
import { h } from "../common/dom.js";
import { FACTS, meetingAt } from "../common/frame.js";
import { overlaps, tidy } from "../common/source.js";
import { seatOf } from "../editor/seat-rows.js";
import { voterName } from "../viewer/stances.js";
import { t } from "../words/language.js";

const quoted = (quote) => (quote ? `«${tidy(quote.text)}»` : "");
const named = (key) => (key ? t(key) : "");
const listed = (parts) => parts.toSorted().join(", ");
const changed = (part, was, is) => `${t(part)}: ${was || "–"} → ${is || "–"}`;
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

/** How two readings of a meeting differ, in words. */
export function meetingDifferences(seen, now) {
  const seat = (member) => {
    const { name, status, party, role } = seatOf(member);
    return `${name} (${[t(`seat.${status}`), party, role].filter(Boolean).join(", ")})`;
  };
  const [before, after] = [seen, now].map((meeting) => meeting.attendance.map(seat));
  const only = (seats, others) => listed(seats.filter((one) => !others.includes(one)));
  const parts = [
    ...FACTS.map((name) => [`fact.${name}`, seen[name]?.value, now[name]?.value]),
    ["attendance", only(before, after), only(after, before)],
  ];
  return parts.filter(([, was, is]) => was !== is).map(([part, was, is]) => changed(part, was, is));
}

/** What became of a minute's meetings and votes, in words. Null if nothing did. */
export function changeNotice({ events: seen, meetings }, result) {
  const now = result.events;
  const line = (event, said) => h("p", h("strong", titleOf(event)), ": ", said);
  const lines = seen.map((event) => {
    const other = counterpart(event, now);
    if (!other) return line(event, t("removed"));
    const changes = differences(event, other).map((part) => changed(part, PARTS[part](event), PARTS[part](other)));
    if (changes.length) return line(event, changes.join("; "));
    return event.checked !== other.checked && line(event, t(other.checked ?? "undone"));
  });
  lines.push(...now.filter((event) => !counterpart(event, seen)).map((event) => line(event, t("added"))));
  const ofMeetings = meetings.flatMap((meeting) => meetingDifferences(meeting, meetingAt(result, meeting.start)));
  lines.unshift(...ofMeetings.map((words) => h("p", words)));
  return lines.some(Boolean) ? h("div.notice.changes", { role: "alert" }, h("p", t("changedElsewhere")), lines) : null;
}
