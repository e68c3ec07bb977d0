// Confirm, correct, add and remove votes.
import { Editor } from "../editor/editor.js";
import { isSettled } from "../viewer/filters.js";
import { t } from "../words/language.js";
import { counterpart, rebase } from "./changes.js";

export function confirm(desk, vote) {
  if (vote && isSettled(vote)) desk.viewer.step(1);
  else if (vote) judge(desk, "confirm", vote, "confirmed");
}

export const remove = (desk, vote) => vote && judge(desk, "remove", vote, "removed");
export const correct = (desk, vote) => vote && edit(desk, vote, vote);
export const addVote = (desk) => edit(desk, null, null);

function judge(desk, kind, vote, done) {
  const change = { correction: { kind, at: vote.voting.start }, vote };
  desk.apply(change, vote.voting.end, "notApplied", () => desk.announce(done));
}

/** `vote` is what the archive holds, or null for a new one. `start` fills the form. */
function edit(desk, vote, start) {
  const onsave = (draft) => desk.turns.during(() => save(desk, vote, draft));
  desk.viewer.turnTo("votes");
  desk.viewer.select(vote);
  desk.open(new Editor(vote, start, desk.viewer, { onsave, oncancel: () => desk.cancel() }));
}

async function save(desk, vote, draft) {
  const correction = vote ? { kind: "replace", at: vote.voting.start, event: draft } : { kind: "add", event: draft };
  if (await desk.change({ correction, vote }, draft.voting.start)) {
    const isSound = isSettled(desk.stored.corrections.at(-1).after);
    desk.announce(isSound ? (vote ? "corrected" : "added") : "savedWithConflict");
    return isSound;
  }
  const now = counterpart(vote ?? draft, desk.stored.result.events) ?? null;
  edit(desk, now, vote && now ? rebase(draft, vote, now) : draft);
  desk.form.tell(t("saveAgain"));
}
