// Send a change, and learn what became of it though another tab came first or the answer never arrived.
import { ask } from "../common/api.js";
import { meetingAt } from "../common/frame.js";
import { overlaps } from "../common/source.js";
import { t } from "../words/language.js";
import { counterpart, differences, meetingDifferences } from "./changes.js";

/** A document's corrections, oldest first. */
export const madeOn = ({ corrections, meeting_corrections }) =>
  [...corrections, ...meeting_corrections].sort((one, other) => one.id - other.id);

const PAUSE = 700;
// The service settles these itself, so they may differ from what was sent.
const SETTLED = ["carried", "inferred", "voters"];

/**
 * `change` is `{ correction, vote }` or `{ correction, meeting }`, with what the person saw, or `{ undo }` with an id.
 * Gives `{ stored, saved, base }`: `base` is the last reading that was not the result of this change.
 */
export async function send(seen, change, { onwait, signal }) {
  const key = seen.summary.key;
  for (let base = seen; ;) {
    const wasOnline = navigator.onLine;
    try {
      return { stored: await request(base, change), saved: true, base };
    } catch (error) {
      const isCut = error.cause === "offline";
      if (isCut && !wasOnline) throw new Error(t("notSaved"));
      if (!isCut && error.cause !== "stale") throw error;
      const stored = await reload(key, isCut, onwait, signal);
      if (stored.result.text !== seen.result.text) throw new Error(t("textChanged"));
      if (isDone(change, base, stored, isCut)) return { stored, saved: true, base };
      if (stored.revision === base.revision && isCut) throw new Error(t("notSaved"));
      if (stored.revision === base.revision || !isUntouched(change, stored))
        return { stored, saved: false, base: stored };
      base = stored;
    }
  }
}

function request({ summary: { key }, revision }, { correction, undo }) {
  if (undo) return ask("DELETE", "document/corrections", { key, revision, id: undo });
  return ask("POST", "document/corrections", { key, revision }, correction);
}

async function reload(key, isCut, onwait, signal) {
  for (let waits = isCut; ; waits = true) {
    if (waits) await new Promise((wake) => setTimeout(wake, PAUSE));
    signal.throwIfAborted();
    try {
      return await ask("GET", "document", { key });
    } catch (error) {
      if (error.cause !== "offline") throw error;
      onwait(new Error(t("findingOut")));
    }
  }
}

const isAlike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function isDone({ correction, undo }, base, stored, isCut) {
  if (undo) return isCut && !madeOn(stored).some(({ id }) => id === undo);
  const isNew = ({ id }) => !madeOn(base).some((old) => old.id === id);
  if (correction.kind === "meeting") {
    const holds = ({ change }) =>
      Object.entries(correction.change).every(([part, value]) => isAlike(change[part], value));
    return stored.meeting_corrections.filter(isNew).some(holds);
  }
  const isAsSent = (after) => differences(after, correction.event).every((part) => isCut && SETTLED.includes(part));
  return stored.corrections
    .filter(isNew)
    .some(
      ({ kind, before, after }) =>
        kind === correction.kind && before?.voting.start === correction.at && (!correction.event || isAsSent(after)),
    );
}

/** Whether what changed elsewhere has no bearing on this change, which can then be sent again. */
function isUntouched({ correction, vote, meeting, undo }, stored) {
  const { events } = stored.result;
  if (undo) return madeOn(stored).some(({ id }) => id === undo);
  if (meeting) return !meetingDifferences(meeting, meetingAt(stored.result, correction.at)).length;
  if (!vote) return !events.some((event) => overlaps(event.voting, correction.event.voting));
  const now = counterpart(vote, events);
  return now?.checked === vote.checked && !differences(vote, now).length;
}
