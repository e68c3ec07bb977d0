// The first view: add minutes, and open those in the archive.
import { ask } from "../common/api.js";
import { button, fill, h } from "../common/dom.js";
import { downloads } from "../common/downloads.js";
import { councilName, meetingLine, minuteLink } from "../common/frame.js";
import { complain } from "../common/toast.js";
import { t, voting, warningsOf } from "../words/language.js";
import { deletedMinutes, deleteMinute } from "./deleting.js";
import { intake } from "./intake.js";
import { findMinutes } from "./search.js";

const AT_A_TIME = 100;

export async function showLibrary(main, query, signal, place) {
  let summaries = [];
  let most = place.track("shown", () => most) ?? AT_A_TIME;
  const [list, bin] = [h("ul.documents"), h("div")];
  const search = h("input", {
    type: "search",
    placeholder: t("findMinute"),
    "aria-label": t("findMinute"),
    value: place.track("search", () => search.value),
    oninput: draw,
  });
  const shelf = h(
    "section",
    { hidden: true },
    h("div.bar", h("h2", t("minutes")), search, voting && downloads("labelled", () => ({}), "passages", ["labelled"])),
    list,
  );

  function draw() {
    const found = search.value ? findMinutes(summaries, search.value) : summaries;
    const more =
      found.length > most &&
      h(
        "li",
        button("quiet", t("more"), () => ((most += AT_A_TIME), draw())),
      );
    fill(
      list,
      found.slice(0, most).map((summary) => row(summary, refresh)),
      more,
      search.value && !found.length && h("li.nothing", { role: "status" }, t("nothingFound")),
    );
    shelf.hidden = !summaries.length;
  }

  async function refresh() {
    const [present, deleted] = await Promise.all([ask("GET", "documents"), ask("GET", "deleted")]);
    summaries = present.reverse();
    fill(bin, deletedMinutes(deleted, bin.firstChild?.open, refresh));
    draw();
  }

  fill(main, h("div.sheet", h("h1.headline", t("headline")), intake(refresh, signal), shelf, bin));
  await refresh();
}

const standing = ({ duplicate_of, events, counted }) =>
  duplicate_of ? t("duplicate") : counted < events && t("countedElsewhere", events - counted);

function row(summary, refresh) {
  const [name, council] = [summary.source, councilName(summary)];
  const warnings = warningsOf(summary);
  const warningCount = warnings.length + (summary.unfit_corrections > 0);
  const remove = (click) => click.detail > 1 || deleteMinute(summary.key, refresh).catch(complain);
  return h(
    "li",
    h(
      "a",
      { href: minuteLink(summary.key) },
      h("strong", council || name),
      h("span", meetingLine(summary, council && name, standing(summary))),
      warnings.length > 0 && h("span.warning", warnings[0]),
    ),
    summary.status !== "ok" && h("span.flag", t(summary.status)),
    !summary.is_minute && h("span.flag", t("noMinute")),
    summary.meetings > 1 && h("span.count", t("meetingCount", summary.meetings)),
    warningCount > 0 && h("span.flag", t("warnings", warningCount)),
    summary.doubts.length > 0 &&
      h("span.flag", { title: summary.doubts.map((doubt) => t(doubt)).join(" ") }, t("meetingToReview")),
    summary.to_review > 0 && h("span.flag", t("toReview", summary.to_review)),
    voting && summary.status !== "failed" && !summary.duplicate_of && h("span.count", t("voteCount", summary.counted)),
    button("quiet", "✕", remove, { "aria-label": `${t("remove")} ${name}`, title: t("remove") }),
  );
}
