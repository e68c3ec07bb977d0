// The viewer, with the means to confirm, correct, add and remove votes. Every change is saved at once.
import { ask } from "./api.js";
import { bindKeys, button, fill, h } from "./dom.js";
import { downloads } from "./downloads.js";
import { Editor } from "./editor.js";
import { fileName } from "./frame.js";
import { t } from "./language.js";
import { complain, toast } from "./toast.js";
import { Viewer } from "./viewer.js";

const FORMATS = ["xlsx", "csv", "html", "popolo", "jsonl", "labelled"];
const KEYS = { c: "confirm", e: "correct", x: "remove", n: "addVote", u: "undo" };

export const minuteLink = (key, at) => `#minute?${new URLSearchParams({ key, ...(at !== undefined && { at }) })}`;

export async function showReview(main, query, signal) {
  const stored = await ask("GET", "document", { key: query.get("key") });
  const review = new Review(stored, signal);
  fill(main, review.viewer.element);
  review.show(stored, Number(query.get("at")));
}

class Review {
  editor = null;
  saving = false;
  selectionBar = h("div.selection-bar", { hidden: true, onmousedown: (press) => press.preventDefault() });

  constructor({ summary, result }, signal) {
    this.key = summary.key;
    const viewer = (this.viewer = new Viewer(result, signal));
    const act = (name, event) => (this.editor ? toast(t("finishEditing")) : this.saving || this[name](event));
    const action = (name, classes, event) => button(classes, t(name), () => act(name, event));
    viewer.buttonsFor = (event) => [
      !event.checked && action("confirm", "primary", event),
      action("correct", "", event),
      action("remove", "quiet", event),
    ];
    this.progress = h("span.progress");
    this.undoButton = action("undo", "");
    const name = fileName(summary.name).replace(/\.\w+$/, "");
    fill(
      viewer.tools,
      this.progress,
      this.undoButton,
      action("addVote", ""),
      downloads("document/download", { key: this.key }, name, FORMATS),
    );
    viewer.keys.append(...Object.entries(KEYS).map(([key, name]) => h("span", h("kbd", key), t(name).toLowerCase())));
    viewer.textPane.append(this.selectionBar);
    bindKeys(
      Object.fromEntries(Object.entries(KEYS).map(([key, name]) => [key, () => act(name, viewer.current)])),
      signal,
    );
    document.addEventListener("selectionchange", () => this.#offerSelection(), { signal });
    addEventListener("beforeunload", (leaving) => this.editor && leaving.preventDefault(), { signal });
  }

  /** Show the stored document, with the first vote at or after an offset selected. */
  show({ summary, result, corrections }, at) {
    const { viewer } = this;
    const checked = result.events.filter((event) => event.checked).length;
    viewer.show(result);
    if (summary.duplicate_of)
      viewer.notices.append(h("p.notice", h("a", { href: minuteLink(summary.duplicate_of) }, t("duplicate"))));
    fill(
      this.progress,
      h("progress", { value: checked, max: result.events.length || 1, "aria-hidden": "true" }),
      t("progress", checked, result.events.length),
    );
    this.undoButton.disabled = !corrections.length;
    this.latest = corrections.at(-1);
    viewer.select(viewer.shown.find((event) => event.voting.start >= at) ?? viewer.shown.at(-1) ?? null);
  }

  confirm(event) {
    if (event?.checked) this.viewer.step(1);
    else if (event)
      this.#save({ kind: "confirm", at: event.voting.start }, "confirmed", event.voting.end).catch(complain);
  }

  remove(event) {
    if (event) this.#save({ kind: "remove", at: event.voting.start }, "removed", event.voting.end).catch(complain);
  }

  correct(event) {
    if (event) this.#edit(event);
  }

  addVote() {
    this.#edit(null);
  }

  undo() {
    if (!this.latest) return;
    const { id, before, after } = this.latest;
    const undone = this.#change(
      ask("DELETE", "document/corrections", { key: this.key, id }),
      (before ?? after).voting.start,
    );
    undone.then(() => toast(t("undone")), complain);
  }

  async #save(correction, done, at) {
    await this.#change(ask("POST", "document/corrections", { key: this.key }, correction), at);
    toast(
      t(done),
      button("", t("undo"), () => this.undoButton.click()),
    );
  }

  async #change(request, at) {
    this.saving = true;
    const stored = await request.finally(() => (this.saving = false));
    this.#closeEditor();
    this.show(stored, at);
  }

  #edit(event) {
    const { viewer } = this;
    const change = event ? { kind: "replace", at: event.voting.start } : { kind: "add" };
    viewer.turnTo("votes");
    viewer.select(event);
    this.editor = new Editor(event, viewer, {
      onsave: (draft) =>
        this.saving || this.#save({ ...change, event: draft }, event ? "corrected" : "added", draft.voting.start),
      oncancel: () => (this.#closeEditor(), viewer.select(event, false)),
    });
    viewer.locked = true;
    viewer.votePane.append(this.editor.element);
    viewer.list.inert = viewer.filters.element.inert = true;
    this.editor.focus();
  }

  #closeEditor() {
    const { viewer } = this;
    this.editor?.element.remove();
    this.editor = null;
    viewer.locked = viewer.list.inert = viewer.filters.element.inert = false;
    viewer.minute.point(null);
  }

  #offerSelection() {
    const quote = this.viewer.minute.selected();
    this.selectionBar.hidden = !quote;
    if (!quote) return;
    const use = (part) => {
      getSelection().removeAllRanges();
      if (!this.editor) this.addVote();
      this.viewer.turnTo("votes");
      this.editor.use(part, quote);
    };
    const parts = ["subject", "voting", "action", "voter"].map((part) => button("", t(part), () => use(part)));
    fill(this.selectionBar, h("span", t(this.editor ? "useAs" : "newVoteAs")), parts);
  }
}
