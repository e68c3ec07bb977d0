// What stands above a minute: its title, its warnings, and the legend of its marks.
import { h } from "../common/dom.js";
import { councilName, meetingFacts, meetingLine } from "../common/frame.js";
import { t, warningsOf } from "../words/language.js";
import { STANCES } from "./stances.js";

export function title(result) {
  if (result.meetings.length > 1) return [h("h1", result.source), h("p", t("meetingCount", result.meetings.length))];
  const [facts, name] = [meetingFacts(result.meeting), result.source];
  const council = councilName(facts);
  return [h("h1", council || name), h("p", meetingLine(facts, council && name))];
}

export function legend() {
  const parts = ["subject", "voting", "action", "tally"].map((kind) => h(`span.m-${kind}`, t(kind)));
  return h(
    "div.legend",
    parts,
    STANCES.map((stance) => h(`span.m-${stance}.signed.${stance}`, t(stance))),
  );
}

export function notices(result) {
  const [{ status }, warnings] = [result, warningsOf(result)];
  if (status === "ok" && !warnings.length) return null;
  const summary = h("summary", status === "ok" ? t("warnings", warnings.length) : t(status));
  return h(
    "details.notice",
    { open: status === "failed" || warnings.length === 1 },
    summary,
    warnings.map((warning) => h("p", warning)),
  );
}
