// Offers words that were selected in the minute to the form.
import { button, fill, h } from "../common/dom.js";
import { t } from "../words/language.js";

/** `offered` gives `{ caption, parts, onuse }`. */
export function selectionBar(minute, offered, signal) {
  const bar = h("div.selection-bar", { hidden: true, onmousedown: (press) => press.preventDefault() });
  function offer() {
    const quote = minute.selected();
    bar.hidden = !quote;
    if (!quote) return;
    const { caption, parts, onuse } = offered();
    const use = (part) => button("", t(part), () => (getSelection().removeAllRanges(), onuse(part, quote)));
    fill(bar, h("span", t(caption)), parts.map(use));
  }
  document.addEventListener("selectionchange", offer, { signal });
  return bar;
}
