// The filters of the record. The form is the one place that holds them: all else is drawn from it.
import { ask } from "../common/api.js";
import { button, checkbox, fill, h, labelled, select } from "../common/dom.js";
import { KINDS, OUTCOMES, STANCES } from "../viewer/stances.js";
import { t } from "../words/language.js";
import { personLink } from "./table.js";

export const BY_ID = ["person", "council", "meeting", "document"];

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
    BY_ID.map((name) => address.get(name) && pinned(name, address.get(name), oninput)),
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

/** A filter by id, which comes from a link and can only be dropped. */
function pinned(name, id, ondrop) {
  const shown = h("strong", id);
  const drop = button("quiet", "✕", () => (element.remove(), ondrop()), { "aria-label": t("dropFilter") });
  const element = h("p.pinned", h("input", { type: "hidden", name, value: id }), `${t("onlyOf")} `, shown, drop);
  const tell = ([row]) => row && fill(shown, row.resolved ? personLink(row) : row.name);
  if (name === "person") ask("GET", "totals", { person: id }).then(tell, console.warn);
  return element;
}

const filled = (pairs) => Object.fromEntries(pairs.filter(([, value]) => value.trim()));

/** The filters that hold in this tab. */
export const applied = (form) => filled([...new FormData(form)]);

/** All of them, with those that wait for another tab. */
export const queryOf = (form) =>
  filled(
    [...form.elements]
      .filter((one) => one.name && (one.type !== "checkbox" || one.checked))
      .map((one) => [one.name, one.value]),
  );

export function limitTo(form, names) {
  for (const field of form.elements) field.disabled = Boolean(names && field.name && !names.includes(field.name));
}
