// The only way that the page makes elements. A string is always a text node, so a document can never be markup.

/** `h("button.primary", { onclick }, "Save")`. Attributes and children that are false or null are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  const fragment = new DocumentFragment();
  for (const child of children.flat(Infinity)) if (child) fragment.append(child);
  element.replaceChildren(fragment);
  return element;
}

export const button = (classes, label, onclick, attributes) =>
  h(`button.${classes}`, { type: "button", onclick, ...attributes }, label);

/** It acts once for a double click or a held key, as the second would land on whatever has taken its place. */
export const singleButton = (classes, label, onclick) =>
  button(classes, label, (click) => click.detail > 1 || onclick(), {
    onkeydown: (press) => press.repeat && press.key === "Enter" && press.preventDefault(),
  });

export const labelled = (label, control) => h("label.field", h("span", label), control);

/** `options` holds `[value, label]` pairs. */
export const select = (options, chosen, attributes) =>
  h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

export const checkbox = (label, attributes) => h("label.check", h("input", { type: "checkbox", ...attributes }), label);

/** Esc cancels a form, and Enter saves it from a list of choices as from any other field. */
export const formKeys = (oncancel) => (press) => {
  if (press.key === "Escape") oncancel();
  if (press.key !== "Enter" || press.target.tagName !== "SELECT") return;
  press.preventDefault();
  press.target.form.requestSubmit();
};

/** Bind single keys, except while a person types. They are unbound when `signal` aborts. */
export function bindKeys(actions, signal, { repeats = true } = {}) {
  const press = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
    if (event.target.closest("input, textarea, select, form, dialog, [role=dialog]")) return;
    event.preventDefault();
    if (repeats || !event.repeat) actions[event.key]();
  };
  document.addEventListener("keydown", press, { signal });
}
