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

/** What stands in place of an answer that did not come. */
export const failure = (error, retry) =>
  h("div.nothing", h("p.fault", { role: "alert" }, error.message), button("", t("tryAgain"), retry));

function show(element) {
  document.querySelector(".toast")?.remove();
  return document.body.appendChild(element);
}
