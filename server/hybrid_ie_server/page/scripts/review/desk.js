// A minute on a reviewer's desk: what the archive last said of it, the form that is open, and the saving of a change.
import { singleButton } from "../common/dom.js";
import { guard } from "../common/leaving.js";
import { complain, toast } from "../common/toast.js";
import { t } from "../words/language.js";
import { changeNotice } from "./changes.js";
import { madeOn, send } from "./sending.js";
import { Turns } from "./turns.js";

export class Desk {
  form = null;

  /** `onshow(at, notice)` draws `stored`, with the first vote at or after an offset selected. */
  constructor(viewer, stored, { onshow, signal }) {
    Object.assign(this, { viewer, stored, onshow, signal });
    this.turns = new Turns(signal);
    guard(() => this.form?.holdsWork, signal);
  }

  get at() {
    return this.viewer.current?.voting.start ?? 0;
  }

  show(stored, at, notice) {
    this.stored = stored;
    this.onshow(at, notice);
  }

  /** Do something once the save in hand is over, unless a form is open. */
  act(action) {
    this.turns.take(() => (this.form?.holdsWork ? toast(t("finishEditing")) : (this.close(), action())));
  }

  open(form) {
    const { viewer } = this;
    this.form = form;
    viewer.turnTo("votes");
    viewer.votePane.append(form.element);
    viewer.locked = viewer.list.inert = viewer.filters.element.inert = true;
    form.focus();
  }

  close() {
    const { viewer, form } = this;
    this.form = null;
    form?.element.remove();
    form?.onclose?.();
    viewer.locked = viewer.list.inert = viewer.filters.element.inert = false;
    viewer.minute.point(null);
  }

  cancel() {
    this.close();
    this.viewer.select(this.viewer.current, false);
  }

  /** Gives whether it was saved. Either way the page then shows the archive's state, and what others changed. */
  async change(change, at) {
    const onwait = (error) => (this.form ? this.form.tell(error.message) : complain(error));
    const { stored, saved, base } = await send(this.stored, change, { onwait, signal: this.signal });
    const notice = changeNotice(this.stored.result, base.result);
    this.close();
    this.show(stored, saved ? at : (change.vote?.voting.start ?? at), notice);
    return saved;
  }

  /** A change that has no form to fall back on. */
  apply(change, at, refusal, onsaved) {
    const save = async () => {
      if (!(await this.change(change, at))) throw new Error(t(refusal));
      onsaved();
      return true;
    };
    this.turns.during(save).catch(complain);
  }

  announce(done) {
    const made = madeOn(this.stored).at(-1);
    const undo = singleButton("", t("undo"), () => this.act(() => this.undo(made)));
    toast(t(done), undo);
  }

  undo(correction = madeOn(this.stored).at(-1)) {
    if (!correction) return;
    const at = (correction.before ?? correction.after)?.voting.start ?? this.at;
    this.apply({ undo: correction.id }, at, "notUndone", () => toast(t("undone")));
  }
}
