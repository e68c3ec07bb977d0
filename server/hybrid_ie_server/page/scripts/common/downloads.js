import { t } from "../words/language.js";
import { call } from "./api.js";
import { button, h } from "./dom.js";
import { complain } from "./toast.js";

const ENDINGS = { popolo: "popolo.json", labelled: "labelled.jsonl" };

/** A menu of formats. A link could not carry the API key, so the file is fetched and then handed over. */
export function downloads(path, queryNow, name, formats) {
  async function download(format) {
    menu.open = false;
    const href = URL.createObjectURL(await (await call("GET", path, { ...queryNow(), format })).blob());
    h("a", { href, download: `${name}.${ENDINGS[format] ?? format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  const choices = formats.map((format) =>
    button("quiet", t(`format.${format}`), () => download(format).catch(complain)),
  );
  const menu = h(
    "details.menu",
    { onkeydown: ({ key }) => key === "Escape" && (menu.open = false) },
    h("summary", t("download")),
    h("div", choices),
  );
  return menu;
}

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
});
