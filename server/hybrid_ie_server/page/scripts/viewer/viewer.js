// A minute beside its votes. A click on either finds the other. It changes nothing: review.js adds that.
import { bindKeys, button, fill, h } from "../common/dom.js";
import { councilName, meetingFacts, meetingLine } from "../common/frame.js";
import { Source } from "../common/source.js";
import { t } from "../words/language.js";
import { card } from "./card.js";
import { Filters } from "./filters.js";
import { legend, notices, title } from "./heading.js";
import { Minute } from "./minute.js";

export class Viewer {
  cards = new Map();
  current = null;
  /** While a vote is being corrected, the list stands still. */
  locked = false;
  /** Gives the buttons for an event's card. */
  buttonsFor = () => null;
  cardOptions = {};

  constructor(result, signal) {
    this.source = new Source(result.text);
    this.minute = new Minute(this.source, (event) => this.locked || (this.turnTo("votes"), this.select(event, false)));
    this.filters = new Filters(() => this.#filter());
    this.title = h("div.title");
    this.tools = h("div.tools");
    this.notices = h("div.notices");
    this.list = h("div.cards");
    this.keys = h("footer.keys", h("span", h("kbd", "j"), h("kbd", "k"), t("move")));
    this.total = h("h2");
    this.nothing = h("p.nothing");
    this.textPane = h(
      "section.text-pane",
      { "aria-label": t("minute") },
      legend(),
      h("div.scroller", { tabindex: 0 }, this.minute.element),
    );
    this.votePane = h(
      "section.vote-pane",
      { "aria-label": t("votes") },
      h("div.vote-head", this.total, this.filters.element),
      this.list,
      this.keys,
    );
    this.tabs = ["votes", "minute"].map((pane) => button("quiet", t(pane), () => this.turnTo(pane), { value: pane }));
    this.element = h(
      "div.viewer",
      h("div.titlebar", this.title, this.tools),
      this.notices,
      this.textPane,
      this.votePane,
      h("div.pane-tabs", this.tabs),
    );
    this.turnTo("votes");
    bindKeys({ j: () => this.step(1), k: () => this.step(-1), "/": () => this.filters.voter.focus() }, signal);
  }

  /** `above` and `below` go beside the votes. */
  show(result, { above, below } = {}) {
    const scrolled = this.list.scrollTop;
    this.result = result;
    this.current = null;
    fill(this.title, title(result));
    this.minute.show(result);
    this.filters.count(result.events);
    this.cards = new Map(result.events.map((event) => [event, this.#card(event)]));
    fill(this.notices, notices(result));
    fill(this.list, above, [...this.cards.values()], this.nothing, below, h("p.caution", t("caution")));
    this.#filter();
    this.list.scrollTop = scrolled;
  }

  /** Lay more marks over the text, in place of those that were laid before. */
  mark(marks) {
    this.minute.show(this.result, marks);
    this.minute.light(this.current);
  }

  get shown() {
    return this.result.events.filter((event) => !this.cards.get(event).hidden);
  }

  select(event, findInText = true) {
    this.cards.get(this.current)?.removeAttribute("aria-current");
    this.current = event;
    this.minute.light(event);
    if (!event) return;
    const element = this.cards.get(event);
    element.hidden = false;
    element.setAttribute("aria-current", "true");
    if (!element.contains(document.activeElement)) element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
    if (findInText) this.minute.scrollTo(event.voting);
  }

  step(by) {
    const { shown } = this;
    const next = shown[this.current ? shown.indexOf(this.current) + by : 0];
    if (next && !this.locked) this.select(next);
  }

  /** On a narrow screen, one pane shows at a time. */
  turnTo(pane) {
    this.element.dataset.pane = pane;
    for (const tab of this.tabs) tab.setAttribute("aria-pressed", tab.value === pane);
  }

  #card(event) {
    const element = card(event, this.cardOptions);
    if (this.result.meetings.length > 1) {
      const facts = meetingFacts(this.result.meetings[event.meeting]);
      element.prepend(h("p.own-meeting", [councilName(facts), meetingLine(facts)].filter(Boolean).join(" · ")));
    }
    const see = button(
      "narrow-only",
      t("seeInMinute"),
      () => (this.turnTo("minute"), this.minute.scrollTo(event.voting)),
    );
    element.append(h("footer", this.buttonsFor(event), see));
    element.tabIndex = 0;
    element.addEventListener("click", ({ target }) => this.locked || target.closest("button") || this.select(event));
    element.addEventListener("keydown", (press) => {
      const by = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[press.key];
      if (by === undefined || press.target !== element || this.locked) return;
      press.preventDefault();
      this.select(event);
      this.step(by);
    });
    element.addEventListener(
      "focus",
      () => element.matches(":focus-visible") && this.current !== event && !this.locked && this.select(event),
    );
    return element;
  }

  #filter() {
    for (const [event, element] of this.cards) element.hidden = !this.filters.passes(event);
    const [shown, all] = [this.shown.length, this.cards.size];
    if (this.cards.get(this.current)?.hidden) this.select(null);
    this.total.textContent = shown === all ? t("voteCount", all) : t("occurrence", shown, t("voteCount", all));
    this.nothing.textContent = t(all ? "noMatch" : this.result.is_minute ? "noVotes" : "noMinute");
    this.nothing.hidden = shown > 0 || this.result.status === "failed";
  }
}
