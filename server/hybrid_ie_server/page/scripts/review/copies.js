// Say which of a minute's votes count from another, and let a person overrule that either way.
import { ask } from "../common/api.js";
import { button, h, labelled, select } from "../common/dom.js";
import { meetingLine, minuteLink } from "../common/frame.js";
import { complain } from "../common/toast.js";
import { t } from "../words/language.js";

const overrule = (key, ruling, onchange) =>
  ask("POST", "document/overrule", { key, ...ruling }).then(onchange, complain);

export function copyNotice({ summary, left_out }, onchange) {
  const other = summary.duplicate_of ?? left_out[0]?.key;
  if (!other && !summary.overruled) return null;
  const verdict = summary.overruled ? "auto" : "apart";
  const said = summary.duplicate_of ? t("duplicate") : t("countedElsewhere", left_out.length);
  return h(
    "p.notice.copy",
    other ? h("a", { href: minuteLink(other) }, said) : t("overruled"),
    button("", t(`verdict.${verdict}`), () => overrule(summary.key, { verdict }, onchange)),
  );
}

export async function markAsCopy({ key, date }, onchange) {
  const others = (await ask("GET", "documents")).filter((one) => one.key !== key);
  const options = others
    .toSorted((one, other) => (other.date === date) - (one.date === date))
    .map((one) => [one.key, meetingLine(one, one.source)]);
  const choice = select(options, null, { required: true });
  const onsubmit = () => overrule(key, { verdict: "copy", other: choice.value }, onchange);
  const dialog = h(
    "dialog",
    { onclose: () => dialog.remove() },
    h(
      "form",
      { method: "dialog", onsubmit },
      labelled(t("copyOf"), choice),
      h("button.primary", t("save")),
      button("", t("cancel"), () => dialog.close()),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
}
