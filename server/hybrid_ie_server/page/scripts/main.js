// The entry point of the served page. The address after # says which view is shown.
import { fill, h } from "./dom.js";
import { frame } from "./frame.js";
import { t } from "./language.js";
import { showLibrary } from "./library.js";
import { showRecord } from "./record.js";
import { showReview } from "./review.js";

const VIEWS = { minutes: showLibrary, minute: showReview, record: showRecord };
let shown = new AbortController();

async function draw() {
  const [name, query] = location.hash.slice(1).split("?");
  const view = Object.hasOwn(VIEWS, name) ? name : "minutes";
  shown.abort();
  shown = new AbortController();
  const link = (to) => h("a", { href: `#${to}`, "aria-current": to.startsWith(view) && "page" }, t(to));
  const main = frame(h("nav", ["minutes", "record"].map(link)), draw);
  try {
    await VIEWS[view](main, new URLSearchParams(query), shown.signal);
  } catch (error) {
    fill(main, h("p.nothing", { role: "alert" }, error.message));
  }
}

addEventListener("hashchange", draw);
// A file dropped where nothing takes it would replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (drag) => drag.dataTransfer.types.includes("Files") && drag.preventDefault());
}
draw();
