// The whole archive: a query, and its votes or tables. The query lives in the address, to be shared.
import { ask } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { downloads } from "../common/downloads.js";
import { link } from "../common/frame.js";
import { failure } from "../common/toast.js";
import { matterList } from "../matter/matter.js";
import { said, t } from "../words/language.js";
import { agreement } from "./agreement.js";
import { attendance } from "./attendance.js";
import { applied, BY_ID, limitTo, queryForm, queryOf } from "./query-form.js";
import { totals } from "./totals.js";
import { voteList } from "./vote-list.js";

const TYPING_PAUSE = 300;
const TABLE = ["xlsx", "csv"];
const TABS = {
  votes: { formats: [...TABLE, "popolo"], draw: voteList },
  matters: { draw: matterList },
  totals: { formats: TABLE, draw: async (query) => totals(await ask("GET", "totals", query), query) },
  attendance: {
    formats: TABLE,
    filters: [...BY_ID, "voter", "party", "municipality", "since", "until"],
    draw: async (query) => attendance(await ask("GET", "attendance", { ...query, sources: false })),
  },
  agreement: { formats: TABLE, draw: async (query) => agreement(await ask("GET", "agreement", query)) },
};

export async function showRecord(main, address, signal, place) {
  const tab = Object.hasOwn(TABS, address.get("tab")) ? address.get("tab") : "votes";
  const [tabs, answer] = [h("nav.tabs"), h("div")];
  let pause;
  const form = queryForm(address, {
    oninput: () => (follow(), (pause = setTimeout(draw, TYPING_PAUSE))),
    onsubmit: draw,
  });
  limitTo(form, TABS[tab].filters);
  signal.addEventListener("abort", () => clearTimeout(pause));

  /** The address and the tabs follow each key at once; the answer waits for a pause. */
  function follow() {
    const query = queryOf(form);
    const to = (name) => link("record", { ...query, tab: name });
    clearTimeout(pause);
    history.replaceState(history.state, "", to(tab));
    fill(
      tabs,
      Object.keys(TABS).map((name) => h("a", { href: to(name), "aria-current": name === tab && "page" }, t(name))),
    );
    fill(answer, h("div.answer", { "aria-busy": "true" }));
  }

  async function draw() {
    clearTimeout(pause);
    const [query, body] = [applied(form), h("div.answer", { "aria-busy": "true" })];
    fill(answer, body);
    const parts = Promise.all([
      caveats(tab === "attendance" ? { ...query, of: tab } : query),
      TABS[tab].draw(query, place),
    ]);
    fill(body, await parts.catch((error) => failure(error, draw))).removeAttribute("aria-busy");
  }

  const download = TABS[tab].formats && downloads(`${tab}/download`, () => applied(form), tab, TABS[tab].formats);
  fill(main, h("div.sheet", h("h1", t("record")), form, h("div", h("div.bar", tabs, download), answer)));
  follow();
  await draw();
}

export async function caveats(query) {
  // Each table says for itself that it is empty.
  const found = (await ask("GET", "caveats", query)).filter(
    ({ code }) => !["nothing_matches", "nobody_attended"].includes(code),
  );
  return (
    found.length > 0 &&
    h(
      "ul.doubts.caveats",
      found.map((caveat) => h("li", said(caveat, caveat.message))),
    )
  );
}
