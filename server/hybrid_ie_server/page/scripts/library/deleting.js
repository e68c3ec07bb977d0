// Delete a minute, and bring it back.
import { ask, call } from "../common/api.js";
import { button, h, singleButton } from "../common/dom.js";
import { meetingLine } from "../common/frame.js";
import { complain, toast } from "../common/toast.js";
import { t } from "../words/language.js";

/** The list is drawn again even after a fault, since the request may have arrived. */
const change = (request, refresh) => request.finally(() => refresh().catch(complain));
const restore = (key, refresh) => change(call("POST", "document/restore", { key }), refresh).catch(complain);

export async function deleteMinute(key, refresh) {
  const { source, sole_corrections } = (await ask("GET", "document", { key })).summary;
  const cost = sole_corrections ? ` ${t("correctionsGo", sole_corrections)}` : "";
  if (!confirm(t("reallyDelete", source) + cost)) return;
  await change(call("DELETE", "document", { key }), refresh);
  toast(
    t("deleted") + cost,
    button("", t("undo"), () => restore(key, refresh)),
  );
}

export function deletedMinutes(summaries, open, refresh) {
  const row = (one) =>
    h(
      "li",
      h("span", meetingLine(one, one.source, one.sole_corrections && t("correctionCount", one.sole_corrections))),
      singleButton("", t("restore"), () => restore(one.key, refresh)),
    );
  const purge = () => confirm(t("reallyPurge")) && change(call("DELETE", "deleted"), refresh).catch(complain);
  return h(
    "details.gone",
    { open, hidden: !summaries.length },
    h("summary", t("deletedMinutes", summaries.length)),
    h("ul", summaries.map(row)),
    button("quiet", t("purge"), purge),
  );
}
