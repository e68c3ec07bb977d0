// The viewer, with the means to check and correct. Every change is saved at once.
import { ask } from "../common/api.js";
import { bindKeys, button, fill, h, singleButton } from "../common/dom.js";
import { downloads } from "../common/downloads.js";
import { downloadName } from "../common/frame.js";
import { complain } from "../common/toast.js";
import { QUOTED_PARTS } from "../editor/editor.js";
import { isSettled } from "../viewer/filters.js";
import { Viewer } from "../viewer/viewer.js";
import { t } from "../words/language.js";
import { counterpart } from "./changes.js";
import { copyNotice, markAsCopy } from "./copies.js";
import { Desk } from "./desk.js";
import { correctMeeting, meetingButtons } from "./meeting-actions.js";
import { openPrivacy } from "./privacy.js";
import { removedVotes } from "./removed.js";
import { selectionBar } from "./selection-bar.js";
import { madeOn } from "./sending.js";
import { addVote, confirm, correct, remove } from "./vote-actions.js";

const FORMATS = ["xlsx", "csv", "html", "popolo", "jsonl", "labelled"];
const ACTIONS = { confirm, correct, remove, addVote, undo: (desk) => desk.undo() };
const KEYS = { c: "confirm", e: "correct", x: "remove", n: "addVote", u: "undo" };

export async function showReview(main, query, signal, place) {
  const stored = await ask("GET", "document", { key: query.get("key") ?? "" });
  const { viewer, desk } = new Review(stored, signal);
  fill(main, viewer.element);
  viewer.filters.state = place.track("filters", () => viewer.filters.state) ?? viewer.filters.state;
  desk.show(stored, place.track("at", () => desk.at) ?? Number(query.get("at")));
  const wasOpened = place.track("opened", () => true);
  if (query.get("open") === "meeting" && !wasOpened) correctMeeting(desk, Number(query.get("at")));
  place.trackScroll("votes", viewer.list);
  place.trackScroll("text", viewer.minute.element.parentElement);
}

class Review {
  constructor(stored, signal) {
    const { key, duplicate_of } = stored.summary;
    const viewer = (this.viewer = new Viewer(stored.result, signal));
    this.desk = new Desk(viewer, stored, { onshow: (at, notice) => this.#show(at, notice), signal });
    const action = (name, classes, event) => singleButton(classes, t(name), () => this.#act(name, event));
    viewer.cardOptions = { document: duplicate_of ?? key };
    viewer.buttonsFor = (event) => [
      !isSettled(event) && action("confirm", "primary", event),
      action("correct", "", event),
      action("remove", "quiet", event),
    ];
    this.progress = h("span.progress");
    this.undoButton = action("undo", "");
    const download = downloads("document/download", () => ({ key }), downloadName(stored.summary), FORMATS);
    fill(viewer.tools, this.progress, this.undoButton, action("addVote", ""), download);
    viewer.keys.append(...Object.entries(KEYS).map(([key, name]) => h("span", h("kbd", key), t(name).toLowerCase())));
    viewer.textPane.append(selectionBar(viewer.minute, () => this.#offer(), signal));
    const keys = Object.entries(KEYS).map(([key, name]) => [key, () => this.#act(name, viewer.current)]);
    bindKeys(Object.fromEntries(keys), signal, { repeats: false });
  }

  #show(at, notice) {
    const { viewer, desk } = this;
    const { summary, result, corrections } = desk.stored;
    const checked = result.events.filter(isSettled).length;
    const onruling = (ruled) => desk.form || desk.show(ruled, desk.at);
    this.removed = removedVotes(corrections, this.removed?.open, (removal) => desk.act(() => desk.undo(removal)));
    viewer.show(result, {
      above: h(
        "div.minute-tools",
        meetingButtons(desk),
        button("", `${t("privacy")}…`, () => desk.act(() => openPrivacy(desk).catch(complain))),
      ),
      below: [this.removed, button("quiet", t("markAsCopy"), () => markAsCopy(summary, onruling).catch(complain))],
    });
    viewer.notices.append(...[copyNotice(desk.stored, onruling), notice].filter(Boolean));
    fill(
      this.progress,
      h("progress", { value: checked, max: result.events.length || 1, "aria-hidden": "true" }),
      t("progress", checked, result.events.length),
    );
    this.undoButton.disabled = !madeOn(desk.stored).length;
    viewer.select(viewer.shown.find((event) => event.voting.start >= at) ?? viewer.shown.at(-1) ?? null);
  }

  #act(name, vote) {
    const { desk } = this;
    // While a click waits its turn, its vote is read anew.
    desk.act(() => ACTIONS[name](desk, vote && counterpart(vote, desk.stored.result.events)));
  }

  /** What words that are selected in the minute can be used for. */
  #offer() {
    const { desk } = this;
    const onuse = (part, quote) => {
      if (!desk.form) this.#act("addVote");
      this.viewer.turnTo("votes");
      desk.form?.use(part, quote);
    };
    return { caption: desk.form ? desk.form.caption : "newVoteAs", parts: desk.form?.parts ?? QUOTED_PARTS, onuse };
  }
}
