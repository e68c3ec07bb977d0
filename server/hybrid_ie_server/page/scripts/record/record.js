// The whole archive: a query, and its votes, totals or agreement. The query lives in the address, to be shared.
import { ask } from "../common/api.js";
import { button, checkbox, fill, h, labelled, select } from "../common/dom.js";
import { downloads } from "../common/downloads.js";
import { councilName, meetingFacts, meetingLine, minuteLink } from "../common/frame.js";
import { complain } from "../common/toast.js";
import { card } from "../viewer/card.js";
import { STANCES } from "../viewer/stances.js";
import { t } from "../words/language.js";
import { agreement } from "./agreement.js";
import { totals } from "./totals.js";

const AT_A_TIME = 50;
const TABS = {
  votes,
  totals: async (query) => totals(await ask("GET", "totals", query), (name) => recordLink({ ...query, voter: name })),
  agreement: async (query) => agreement(await ask("GET", "agreement", query)),
};

const recordLink = (query) => `#record?${new URLSearchParams(query)}`;

export async function showRecord(main, address) {
  let { tab = "votes", ...query } = Object.fromEntries(address);
  const answer = h("div");
  const form = queryForm(query, () => {
    query = Object.fromEntries([...new FormData(form)].filter(([, value]) => value.trim()));
    history.replaceState(null, "", recordLink({ ...query, tab }));
    draw();
  });

  async function draw() {
    const link = (name) =>
      h("a", { href: recordLink({ ...query, tab: name }), "aria-current": name === tab && "page" }, t(name));
    const body = h("div.answer");
    fill(
      answer,
      h(
        "div.bar",
        h("nav.tabs", Object.keys(TABS).map(link)),
        downloads("votes/download", query, "votes", ["xlsx", "csv", "popolo"]),
      ),
      body,
    );
    fill(
      body,
      await (TABS[tab] ?? votes)(query).catch((error) => h("p.nothing.fault", { role: "alert" }, error.message)),
    );
  }

  fill(main, h("div.sheet", h("h1", t("record")), form, answer));
  await draw();
}

function queryForm(query, onchange) {
  const text = (name, placeholder) =>
    labelled(t(name), h("input", { type: "search", name, value: query[name], placeholder }));
  const choice = (name, keys) =>
    labelled(t(name), select([["", t("any")], ...keys.map((key) => [key, t(key)])], query[name], { name }));
  const flag = (label, name, value) => checkbox(t(label), { name, value, checked: query[name] === value });
  return h(
    "form.query",
    {
      onchange: ({ target }) => target.type !== "search" && onchange(),
      onsubmit: (submit) => (submit.preventDefault(), onchange()),
    },
    ["voter", "party", "subject", "municipality"].map((name) => text(name)),
    ["since", "until"].map((name) => text(name, t("dateHint"))),
    choice("stance", STANCES),
    choice("outcome", ["approved", "rejected", "other", "unknown"]),
    h(
      "div.checks",
      flag("contested", "contested", "true"),
      flag("needs_review", "needs_review", "true"),
      flag("noFollowOns", "follow_ons", "false"),
      h("button.primary", t("search")),
    ),
  );
}

async function votes(query, offset = 0) {
  const { count, results } = await ask("GET", "events", { ...query, offset, limit: AT_A_TIME });
  const unfolded = Boolean(query.voter || query.party);
  const meetings = results.map(({ id, source, meeting, events }) => {
    const facts = meetingFacts(meeting);
    const cards = events.map((event) => {
      const element = card(event, { unfolded });
      element.append(h("a.cite", { href: minuteLink(id, event.voting.start) }, `${t("seeInMinute")} →`));
      return element;
    });
    return h("section.meeting", h("h2", councilName(facts), h("span", meetingLine(facts, source))), cards);
  });
  const loadMore = async () => {
    more.disabled = true;
    more.replaceWith(h("div", await votes(query, offset + AT_A_TIME).catch(complain)));
  };
  const more = offset + AT_A_TIME < count && button("", t("more"), loadMore);
  return [offset === 0 && (count ? h("p.hint", t("voteCount", count)) : h("p.nothing", t("noMatch"))), meetings, more];
}
