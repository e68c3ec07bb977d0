// A bill or proposal: its result, and each vote that led there.
import { ask } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { councilName, link, meetingLine } from "../common/frame.js";
import { paged } from "../common/paging.js";
import { citedCard } from "../record/vote-list.js";
import { longDate, t } from "../words/language.js";

const TONES = { approved: "approved", veto_fell: "approved", rejected: "rejected", vetoed: "rejected" };

/** The address holds its `id`, or its name and a document that it was voted in. */
export async function showMatter(main, address) {
  const [id, matter, document] = ["id", "matter", "document"].map((name) => address.get(name) ?? "");
  const found = matter ? await ask("GET", "matters", { matter, document }) : [await ask("GET", "matter", { id })];
  fill(main, h("div.sheet.narrow", found.map(history), !found.length && h("p.nothing", t("nothingFound"))));
}

const history = (matter) => [
  h(
    "header.profile",
    h("p.hint", councilName(matter)),
    h("h1", matter.name),
    matter.title && h("p.lead", { lang: "pt" }, matter.title),
    h("p", result(matter)),
    matter.doubts.length > 0 &&
      h(
        "ul.doubts",
        matter.doubts.map((doubt) => h("li", t(`doubt.${doubt}`))),
      ),
  ),
  h("ol.steps", matter.steps.map(step)),
];

/** One that is in doubt never takes the colour of a sure one. */
function result({ result, doubts }) {
  const tone = doubts.length || result === "unknown" ? "unknown" : (TONES[result] ?? "other");
  return h(`span.outcome.${tone}`, doubts.length > 0 && `${t("inDoubt")}: `, t(`result.${result}`));
}

const step = (one) =>
  h(
    one.decides ? "li.decides" : "li",
    h(
      "h2",
      t(`role.${one.role}`),
      one.decides && ` · ${t("decides")}`,
      h("span", meetingLine(one, !one.date && t("noDate"), one.source)),
    ),
    citedCard(one.event, one.key, { unfolded: one.decides }),
  );

export async function matterList(query, place) {
  const { count, content } = await paged(async ({ offset, limit }) => {
    // One more than is shown tells whether there is another page.
    const found = await ask("GET", "matters", { ...query, offset, limit: limit + 1 });
    return { count: offset + found.length, content: h("ul.documents", found.slice(0, limit).map(row)) };
  }, place);
  return count ? content : h("p.nothing", t("nothingFound"));
}

const row = (matter) =>
  h(
    "li",
    h(
      "a",
      { href: link("matter", { id: matter.id }) },
      h("strong", matter.name),
      h("span.clamped", { lang: "pt" }, matter.title),
      h(
        "span",
        [councilName(matter), longDate(matter.steps.at(-1).date), t("voteCount", matter.steps.length)]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    result(matter),
  );
