// Offers words that were selected in the minute to the form.
import { button, fill, h } from "../common/dom.js";
import { t } from "../words/language.js";

const PARTS = ["subject", "voting", "action", "voter"];

export function selectionBar(minute, { isEditing, onuse, signal }) {
  const bar = h("div.selection-bar", { hidden: true, onmousedown: (press) => press.preventDefault() });
  function offer() {
    const quote = minute.selected();
    bar.hidden = !quote;
    if (!quote) return;
    const use = (part) => button("", t(part), () => (getSelection().removeAllRanges(), onuse(part, quote)));
    fill(bar, h("span", t(isEditing() ? "useAs" : "newVoteAs")), PARTS.map(use));
  }
  document.addEventListener("selectionchange", offer, { signal });
  return bar;
}
