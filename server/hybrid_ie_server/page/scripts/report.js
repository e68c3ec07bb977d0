// The entry point of `extract --format html`: the viewer alone, over results that are in the file.
import { fill, h, select } from "./common/dom.js";
import { frame } from "./common/frame.js";
import { SpanViewer } from "./viewer/span-viewer.js";
import { Viewer } from "./viewer/viewer.js";
import { setTask, t, voting } from "./words/language.js";

const results = [...document.querySelectorAll("script.result")].map((script) => JSON.parse(script.textContent));
let [chosen, shown] = [0, new AbortController()];

function draw() {
  shown.abort();
  shown = new AbortController();
  const options = results.map((result, index) => [
    index,
    `${result.source} (${t("voteCount", (voting ? result.events : result.spans).length)})`,
  ]);
  const onchange = ({ target }) => ((chosen = Number(target.value)), draw());
  const main = frame(results.length > 1 && select(options, chosen, { "aria-label": t("minute"), onchange }), draw);
  if (!results.length) return fill(main, h("p.nothing", t("noVotes")));
  if (!voting) return fill(main, new SpanViewer(results[chosen], shown.signal).element);
  const viewer = new Viewer(results[chosen], shown.signal);
  fill(main, viewer.element);
  viewer.show(results[chosen]);
  viewer.step(1);
}

setTask(results.find((result) => result.status !== "failed")?.task ?? "voting");
draw();
