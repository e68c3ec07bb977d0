// One vote.
import { h } from "../common/dom.js";
import { link } from "../common/frame.js";
import { tidy } from "../common/source.js";
import { t } from "../words/language.js";
import { isSettled } from "./filters.js";
import { stances } from "./stances.js";

/** With the key of its `document`, its matter is a link. */
export function card(event, options = {}) {
  const manner = [
    event.kind !== "matter" && `kind.${event.kind}`,
    event.counting,
    ...["outcome_inferred", "secret", "casting_vote", "follow_on"].filter((key) => event[key]),
  ];
  return h(
    "article.card",
    h(
      "header",
      h(`span.outcome.${event.outcome}`, t(event.outcome)),
      h(
        "span.manner",
        manner
          .filter(Boolean)
          .map((key) => t(key))
          .join(" · "),
      ),
      event.checked && h(isSettled(event) ? "span.checked" : "span.unsettled", t(event.checked)),
      event.page && h("span.page", t("page", event.page)),
    ),
    event.subject ? h("h3", { lang: "pt" }, tidy(event.subject.text)) : h("h3.missing", t("noSubject")),
    event.matter && h("p.matter", matterName(event.matter.value, options)),
    stances(event, options),
    event.incomplete?.length > 0 && h("p.gaps", event.incomplete.map((gap) => t(`gap.${gap}`)).join(" ")),
    event.review.length > 0 &&
      h(
        "ul.doubts",
        { "aria-label": t("needs_review") },
        event.review.map((why) => h("li", t(why))),
      ),
    h("blockquote", { lang: "pt" }, tidy((event.evidence ?? event.voting).text)),
  );
}

const matterName = (matter, { document }) =>
  document ? h("a", { href: link("matter", { matter, document }) }, matter) : matter;
