// Who voted how in one event. The action always stands above the stances, since they are on it.
import { h } from "../common/dom.js";
import { tidy } from "../common/source.js";
import { t } from "../words/language.js";

export const STANCES = ["favor", "against", "abstention", "absent"];
export const OUTCOMES = ["approved", "rejected", "other", "unknown"];
export const KINDS = ["matter", "amendment", "procedure", "minutes", "election", "veto"];
export const voterName = (voter) => voter.person ?? tidy(voter.text);

const INFERRED_IN_SIGHT = 3;

export function stances(event, { unfolded = false } = {}) {
  const rows = [...STANCES, "blank"].map((stance) => row(event, stance, unfolded));
  const action = h("q", { lang: "pt" }, tidy((event.action ?? event.voting).text));
  const named = rows.some(Boolean);
  return h(
    "div.stances",
    h(
      "p.action",
      h("span.caption", t(named ? "stancesOn" : "action")),
      event.carried === false && named ? h("span", t("fallen"), " (", action, ")") : action,
    ),
    named && h("dl", rows),
  );
}

function row(event, stance, unfolded) {
  const voters = event.voters.filter((voter) => voter.stance === stance);
  const count = event.counts[stance];
  if (!voters.length && count === undefined) return null;
  const inferred = Map.groupBy(
    voters.filter((voter) => voter.inferred),
    (voter) => tidy(voter.ground?.text ?? ""),
  );
  return h(
    `div.${stance}`,
    h(`dt.signed.${stance}`, t(stance), count !== undefined && h("b", ` ${count}`)),
    h(
      "dd",
      voters.filter((voter) => !voter.inferred).map(chip),
      [...inferred].map(([ground, group]) =>
        h(
          "details.inferences",
          { open: unfolded || group.length <= INFERRED_IN_SIGHT },
          h("summary", t("inferredFrom", group.length, ground)),
          group.map(chip),
        ),
      ),
    ),
  );
}

function chip(voter) {
  const notes = [
    voter.person && voter.party,
    voter.count && `× ${voter.count}`,
    voter.casting && t("casting_vote"),
    voter.reason && tidy(voter.reason.text),
  ].filter(Boolean);
  return h(
    voter.inferred ? "span.voter.inferred" : "span.voter",
    { title: voter.inferred ? t("inferred") : tidy(voter.text) },
    voterName(voter),
    notes.length > 0 && h("small", ` ${notes.join(" · ")}`),
  );
}
