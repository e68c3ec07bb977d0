import { t } from "../words/language.js";
import { button, h } from "./dom.js";

/** Say what was done, for a few seconds. */
export function toast(message, ...buttons) {
  const element = show(h("div.toast", { role: "status" }, h("span", message), buttons));
  setTimeout(() => element.remove(), 6000);
}

/** Say what went wrong, until it is closed. */
export function complain(error) {
  const element = show(
    h(
      "div.toast.fault",
      { role: "alert" },
      h("span", error.message),
      button("", t("close"), () => element.remove()),
    ),
  );
}

function show(element) {
  document.querySelector(".toast")?.remove();
  return document.body.appendChild(element);
}
