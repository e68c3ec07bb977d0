// The votes that were removed from a minute, each with a way back.
import { h, singleButton } from "../common/dom.js";
import { overlaps } from "../common/source.js";
import { t } from "../words/language.js";
import { titleOf } from "./changes.js";

export function removedVotes(corrections, open, onrestore) {
  const applied = corrections.filter(({ fits }) => fits);
  const isLatest = ({ id, before }) =>
    !applied.some((other) => other.id > id && overlaps((other.after ?? other.before).voting, before.voting));
  const removals = applied.filter((correction) => correction.kind === "remove" && isLatest(correction));
  const row = (removal) =>
    h(
      "li",
      h("span", { lang: "pt" }, titleOf(removal.before)),
      singleButton("", t("restore"), () => onrestore(removal)),
    );
  return h(
    "details.gone",
    { open, hidden: !removals.length },
    h("summary", t("removedVotes", removals.length)),
    h("ul", removals.map(row)),
  );
}
