// The entry point of the served page. The address after # says which view is shown.
import { ask } from "./common/api.js";
import { fill, h } from "./common/dom.js";
import { frame } from "./common/frame.js";
import { mayLeave } from "./common/leaving.js";
import { Place } from "./common/place.js";
import { failure } from "./common/toast.js";
import { showLibrary } from "./library/library.js";
import { showMatter } from "./matter/matter.js";
import { showPeople } from "./people/people.js";
import { showPerson } from "./people/person.js";
import { showQueue } from "./queue/queue.js";
import { showRecord } from "./record/record.js";
import { showReview } from "./review/review.js";
import { showSpans } from "./review/span-review.js";
import { setTask, t, voting } from "./words/language.js";

const OF_VOTES = {
  minutes: showLibrary,
  minute: showReview,
  record: showRecord,
  matter: showMatter,
  queue: showQueue,
  people: showPeople,
  person: showPerson,
};
const OF_SPANS = { minutes: showLibrary, minute: showSpans };
const SECTIONS = { minute: "minutes", matter: "record", person: "people" };
let shown = new AbortController();

async function draw() {
  const views = voting ? OF_VOTES : OF_SPANS;
  const [, name, query] = location.hash.match(/^#?([^?&]*)(.*)/s);
  const view = Object.hasOwn(views, name) ? name : "minutes";
  shown.abort();
  shown = new AbortController();
  const link = (to) => h("a", { href: `#${to}`, "aria-current": to === (SECTIONS[view] ?? view) && "page" }, t(to));
  const main = frame(h("nav", ["minutes", "queue", "people", "record"].filter((to) => to in views).map(link)), draw);
  const [{ signal }, place] = [shown, new Place(shown.signal)];
  try {
    await views[view](main, new URLSearchParams(query), signal, place);
    place.trackScroll("page", main);
  } catch (error) {
    fill(main, failure(error, draw));
  }
}

function start({ task }) {
  setTask(task.name);
  addEventListener("hashchange", ({ oldURL }) => (mayLeave() ? draw() : history.pushState(null, "", oldURL)));
  draw();
}

// A file dropped where nothing takes it would replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (drag) => drag.dataTransfer.types.includes("Files") && drag.preventDefault());
}
ask("GET", "model").then(start, (error) =>
  fill(
    document.body,
    failure(error, () => location.reload()),
  ),
);
