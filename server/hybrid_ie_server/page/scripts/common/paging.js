// A long answer, a page at a time.
import { t } from "../words/language.js";
import { button, h } from "./dom.js";
import { complain } from "./toast.js";

const AT_A_TIME = 50;

/** `load({ offset, limit })` gives `{ count, content }`. As many pages are shown as the place had. */
export async function paged(load, place) {
  const list = h("div");
  let [offset, count] = [0, 0];
  const wanted = place.track("shown", () => offset) ?? 0;
  const more = button("", t("more"), () => next().catch(complain));

  async function next() {
    more.disabled = true;
    const page = await load({ offset, limit: AT_A_TIME }).finally(() => (more.disabled = false));
    list.append(h("div", page.content));
    [offset, count] = [offset + AT_A_TIME, page.count];
    more.hidden = offset >= count;
  }

  do await next();
  while (offset < Math.min(wanted, count));
  return { count, content: [list, more] };
}
