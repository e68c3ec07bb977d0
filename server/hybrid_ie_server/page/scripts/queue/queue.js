// What to check in the whole archive, the most urgent first.
import { ask } from "../common/api.js";
import { fill, h } from "../common/dom.js";
import { councilName, link, meetingLine } from "../common/frame.js";
import { paged } from "../common/paging.js";
import { said, t } from "../words/language.js";

export async function showQueue(main, address, signal, place) {
  const municipality = address.get("municipality") ?? "";
  const { count, content } = await paged(async (page) => {
    const { total, checks } = await ask("GET", "queue", { ...(municipality && { municipality }), ...page });
    return { count: total, content: h("ol.documents", checks.map(row)) };
  }, place);
  const name = t("municipality");
  const filter = h("input", { type: "search", value: municipality, placeholder: name, "aria-label": name });
  const apply = () => (location.hash = link("queue", { municipality: filter.value.trim() }));
  filter.addEventListener("search", apply);
  filter.addEventListener("change", apply);
  fill(
    main,
    h(
      "div.sheet",
      h("header.profile", h("h1", t("queue")), h("p.hint", t("queueHint"))),
      h(
        "div",
        h("div.bar", h("h2", t("checkCount", count)), filter),
        count ? content : h("p.nothing", t("queueEmpty")),
      ),
    ),
  );
}

function addressOf({ kind, key, at, people }) {
  if (kind === "person") return link("person", { id: people[0] });
  const isOfMeeting = kind === "meeting" || kind === "attendance";
  return link("minute", { key, at: at ?? 0, ...(isOfMeeting && { open: "meeting" }) });
}

const row = (check) =>
  h(
    "li",
    h(
      "a",
      { href: addressOf(check) },
      h("strong.clamped", { lang: "pt" }, check.about || check.source),
      h("span", [councilName(check), meetingLine(check, check.about && check.source)].filter(Boolean).join(" · ")),
      h("span.warning", check.reasons.map((reason) => said(reason)).join(" ")),
    ),
    h("span.flag", t(`check.${check.kind}`)),
  );
