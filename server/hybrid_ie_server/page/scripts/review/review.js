// The viewer, with the means to confirm, correct, add and remove votes. Every change is saved at once.
import { ask } from "../common/api.js";
import { bindKeys, button, fill, h, singleButton } from "../common/dom.js";
import { downloads } from "../common/downloads.js";
import { downloadName } from "../common/frame.js";
import { guard } from "../common/leaving.js";
import { complain, toast } from "../common/toast.js";
import { Editor } from "../editor/editor.js";
import { isSettled } from "../viewer/filters.js";
import { Viewer } from "../viewer/viewer.js";
import { t } from "../words/language.js";
import { changeNotice, counterpart, rebase } from "./changes.js";
import { copyNotice, markAsCopy } from "./copies.js";
import { removedVotes } from "./removed.js";
import { selectionBar } from "./selection-bar.js";
import { send } from "./sending.js";
import { Turns } from "./turns.js";

const FORMATS = ["xlsx", "csv", "html", "popolo", "jsonl", "labelled"];
const KEYS = { c: "confirm", e: "correct", x: "remove", n: "addVote", u: "undo" };

export async function showReview(main, query, signal, place) {
  const stored = await ask("GET", "document", { key: query.get("key") ?? "" });
  const review = new Review(stored, signal);
  fill(main, review.viewer.element);
  const { viewer } = review;
  viewer.filters.state = place.track("filters", () => viewer.filters.state) ?? viewer.filters.state;
  review.show(stored, place.track("at", () => viewer.current?.voting.start) ?? Number(query.get("at")));
  place.trackScroll("votes", viewer.list);
  place.trackScroll("text", viewer.minute.element.parentElement);
}

class Review {
  editor = null;

  constructor({ summary, result }, signal) {
    this.signal = signal;
    this.turns = new Turns(signal);
    const viewer = (this.viewer = new Viewer(result, signal));
    const action = (name, classes, event) => singleButton(classes, t(name), () => this.#act(name, event));
    viewer.buttonsFor = (event) => [
      !isSettled(event) && action("confirm", "primary", event),
      action("correct", "", event),
      action("remove", "quiet", event),
    ];
    this.progress = h("span.progress");
    this.undoButton = action("undo", "");
    const download = downloads("document/download", () => ({ key: summary.key }), downloadName(summary), FORMATS);
    fill(viewer.tools, this.progress, this.undoButton, action("addVote", ""), download);
    viewer.keys.append(...Object.entries(KEYS).map(([key, name]) => h("span", h("kbd", key), t(name).toLowerCase())));
    const onuse = (part, quote) => this.#use(part, quote);
    viewer.textPane.append(selectionBar(viewer.minute, { isEditing: () => this.editor, onuse, signal }));
    const keys = Object.entries(KEYS).map(([key, name]) => [key, () => this.#act(name, viewer.current)]);
    bindKeys(Object.fromEntries(keys), signal, { repeats: false });
    guard(() => this.editor, signal);
  }

  /** Show the stored document, with the first vote at or after an offset selected. */
  show(stored, at, notice) {
    const { viewer } = this;
    const { summary, result, corrections } = (this.stored = stored);
    const checked = result.events.filter(isSettled).length;
    const onruling = (ruled) => this.editor || this.show(ruled, viewer.current?.voting.start ?? 0);
    this.removed = removedVotes(corrections, this.removed?.open, (removal) => this.#act("restore", removal));
    viewer.show(result, [
      this.removed,
      button("quiet", t("markAsCopy"), () => markAsCopy(summary, onruling).catch(complain)),
    ]);
    viewer.notices.append(...[copyNotice(stored, onruling), notice].filter(Boolean));
    fill(
      this.progress,
      h("progress", { value: checked, max: result.events.length || 1, "aria-hidden": "true" }),
      t("progress", checked, result.events.length),
    );
    this.undoButton.disabled = !corrections.length;
    viewer.select(viewer.shown.find((event) => event.voting.start >= at) ?? viewer.shown.at(-1) ?? null);
  }

  confirm(vote) {
    if (vote && isSettled(vote)) this.viewer.step(1);
    else if (vote) this.#judge("confirm", vote, "confirmed");
  }

  remove(vote) {
    if (vote) this.#judge("remove", vote, "removed");
  }

  correct(vote) {
    if (vote) this.#edit(vote, vote);
  }

  addVote() {
    this.#edit(null, null);
  }

  undo() {
    if (this.stored.corrections.length) this.restore(this.stored.corrections.at(-1));
  }

  restore({ id, before, after }) {
    this.#apply({ undo: id }, (before ?? after).voting.start, "notUndone", () => toast(t("undone")));
  }

  #act(name, target) {
    // While a click waits its turn, its vote is read anew.
    const fresh = () => (target?.voting ? counterpart(target, this.stored.result.events) : target);
    this.turns.take(() => (this.editor ? toast(t("finishEditing")) : this[name](fresh())));
  }

  #judge(kind, vote, done) {
    const change = { correction: { kind, at: vote.voting.start }, vote };
    this.#apply(change, vote.voting.end, "notApplied", () => this.#announce(done));
  }

  #apply(change, at, refusal, onsaved) {
    const save = async () => {
      if (!(await this.#change(change, at))) throw new Error(t(refusal));
      onsaved();
      return true;
    };
    this.turns.during(save).catch(complain);
  }

  #announce(done) {
    const made = this.stored.corrections.at(-1);
    toast(
      t(done),
      singleButton("", t("undo"), () => this.#act("restore", made)),
    );
  }

  /** Gives whether it was saved. Either way the page then shows the archive's state, and what others changed. */
  async #change(change, at) {
    const onwait = (error) => (this.editor ? this.editor.tell(error.message) : complain(error));
    const { stored, saved, base } = await send(this.stored, change, { onwait, signal: this.signal });
    const notice = changeNotice(this.stored.result.events, base.result.events);
    this.#closeEditor();
    this.show(stored, saved ? at : (change.vote?.voting.start ?? at), notice);
    return saved;
  }

  /** `vote` is what the archive holds, or null for a new one. `start` fills the form. */
  #edit(vote, start) {
    const { viewer } = this;
    viewer.turnTo("votes");
    viewer.select(vote);
    this.editor = new Editor(vote, start, viewer, {
      onsave: (draft) => this.turns.busy || this.turns.during(() => this.#save(vote, draft)),
      oncancel: () => (this.#closeEditor(), viewer.select(vote, false)),
    });
    viewer.locked = true;
    viewer.votePane.append(this.editor.element);
    viewer.list.inert = viewer.filters.element.inert = true;
    this.editor.focus();
  }

  async #save(vote, draft) {
    const correction = vote ? { kind: "replace", at: vote.voting.start, event: draft } : { kind: "add", event: draft };
    if (await this.#change({ correction, vote }, draft.voting.start)) {
      const isSound = isSettled(this.stored.corrections.at(-1).after);
      this.#announce(isSound ? (vote ? "corrected" : "added") : "savedWithConflict");
      return isSound;
    }
    const now = counterpart(vote ?? draft, this.stored.result.events) ?? null;
    this.#edit(now, vote && now ? rebase(draft, vote, now) : draft);
    this.editor.tell(t("saveAgain"));
  }

  #closeEditor() {
    const { viewer } = this;
    this.editor?.element.remove();
    this.editor = null;
    viewer.locked = viewer.list.inert = viewer.filters.element.inert = false;
    viewer.minute.point(null);
  }

  #use(part, quote) {
    if (!this.editor) this.#act("addVote");
    this.viewer.turnTo("votes");
    this.editor?.use(part, quote);
  }
}
