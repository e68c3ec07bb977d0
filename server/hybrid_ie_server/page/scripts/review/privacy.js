// What publishing will hide of a minute. A person can hide more, or show what is public.
import { ask, call } from "../common/api.js";
import { button, fill, h, singleButton } from "../common/dom.js";
import { fold, overlaps, tidy } from "../common/source.js";
import { complain, toast } from "../common/toast.js";
import { t } from "../words/language.js";

export async function openPrivacy(desk) {
  const panel = new Privacy(desk);
  const found = await panel.load();
  desk.act(() => (desk.open(panel), panel.draw(found)));
}

/** It stands where a form would, but each ruling is saved at once. */
class Privacy {
  holdsWork = false;
  caption = "onPublishing";
  parts = ["hide", "show"];
  #body = h("div.fields");

  constructor(desk) {
    this.desk = desk;
    this.key = desk.stored.summary.key;
    this.closer = button("", t("close"), () => desk.cancel());
    this.element = h(
      "div.editor.privacy",
      { role: "dialog", "aria-label": t("privacy"), onkeydown: ({ key }) => key === "Escape" && desk.cancel() },
      h("header", h("h2", t("privacy")), h("p", t("privacyHint"))),
      this.#body,
      h("footer", this.closer),
    );
  }

  load() {
    return ask("GET", "document/privacy", { key: this.key });
  }

  focus() {
    this.closer.focus();
  }

  onclose() {
    this.desk.viewer.mark([]);
  }

  use(verdict, { text }) {
    const ruled = ask("POST", "document/privacy", { key: this.key }, { words: text, verdict });
    this.#then(ruled, ({ id }) =>
      toast(
        t(`ruled.${verdict}`),
        singleButton("", t("undo"), () => this.#undo(id)),
      ),
    );
  }

  draw({ hidden, shown, source, rulings }) {
    const { viewer, stored } = this.desk;
    const quotes = stored.result.events.flatMap(quotesOf);
    const isQuoted = (detail) => quotes.some((quote) => overlaps(quote, detail));
    const alike = (details) => [...Map.groupBy(details, ({ text }) => fold(tidy(text))).values()];
    const quoted = alike(hidden.filter(isQuoted));
    const marks = (details, kind) => details.map(({ start, end }) => ({ start, end, kind }));
    viewer.mark([...marks(hidden, "hidden"), ...marks(shown, "shown")]);
    const ruling = ({ id, words, verdict }) =>
      h(
        "li",
        h("span", tidy(words), h("small", t(`ruled.${verdict}`))),
        singleButton("", t("undo"), () => this.#undo(id)),
      );
    const own = rulings.filter(({ words }) => viewer.source.find(words).length);
    fill(
      this.#body,
      h("h3", t("hiddenInVotes")),
      quoted.length
        ? h(
            "ul.rows",
            quoted.map((places) => this.#detail(places)),
          )
        : h("p.hint", t("nothingHidden")),
      source !== stored.summary.source && h("p.hint", t("publishedAs", source)),
      own.length > 0 && [h("h3", t("rulings")), h("ul.rows", own.map(ruling))],
    );
    if (!this.element.contains(document.activeElement)) this.focus();
  }

  #detail(places) {
    const { viewer } = this.desk;
    const [first] = places;
    const find = () => (viewer.turnTo("minute"), viewer.minute.point(first));
    return h(
      "li",
      h(
        "span",
        button("link", tidy(first.text), find),
        h("small", t(`detail.${first.label}`), places.length > 1 && ` × ${places.length}`),
      ),
      singleButton("", t("show"), () => this.use("show", first)),
    );
  }

  #undo(id) {
    this.#then(call("DELETE", "privacy/rulings", { id }), () => toast(t("undone")));
  }

  /** It is drawn again even after a fault, since the request may have arrived. */
  #then(request, ondone) {
    const redraw = async () => {
      const found = await this.load();
      if (this.desk.form === this) this.draw(found);
    };
    request.finally(redraw).then(ondone, complain);
  }
}

function quotesOf({ evidence, voting, subject, action, matter, body, voters }) {
  const ofVoters = voters.flatMap((voter) => [voter, voter.reason, voter.ground]);
  return [evidence, voting, subject, action, matter, body, ...ofVoters].filter(Boolean);
}
