// The filters of the record. The form is the one place that holds them: all else is drawn from it.
import { checkbox, h, labelled, select } from "../common/dom.js";
import { KINDS, OUTCOMES, STANCES } from "../viewer/stances.js";
import { t } from "../words/language.js";

/** Of `address`, it takes only what it has a field for. */
export function queryForm(address, { oninput, onsubmit }) {
  const text = (name, label = name, placeholder = null) =>
    labelled(t(label), h("input", { type: "search", name, value: address.get(name), placeholder }));
  const choice = (name, keys, prefix = "") => {
    const options = [["", t("any")], ...keys.map((key) => [key, t(prefix + key)])];
    return labelled(t(name), select(options, address.get(name), { name }));
  };
  const flag = (label, name, value) => checkbox(t(label), { name, value, checked: address.get(name) === value });
  return h(
    "form.query",
    { oninput, onsubmit: (submit) => (submit.preventDefault(), onsubmit()) },
    ["voter", "party", "subject", "municipality"].map((name) => text(name)),
    ["since", "until"].map((name) => text(name, name, t("dateHint"))),
    text("matter", "matter", t("matterHint")),
    choice("kind", KINDS, "kind."),
    choice("stance", STANCES),
    choice("outcome", OUTCOMES),
    h(
      "div.checks",
      flag("contested", "contested", "true"),
      flag("needs_review", "needs_review", "true"),
      flag("noRoutine", "routine", "false"),
      flag("noFollowOns", "follow_ons", "false"),
      h("button.primary", t("search")),
    ),
  );
}

export const queryOf = (form) => Object.fromEntries([...new FormData(form)].filter(([, value]) => value.trim()));
