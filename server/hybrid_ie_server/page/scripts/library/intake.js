// Dropped files and pasted text go to the archive, one at a time, so that each succeeds or fails alone.
import { ask } from "../common/api.js";
import { button, fill, h, labelled } from "../common/dom.js";
import { minuteLink } from "../common/frame.js";
import { guard } from "../common/leaving.js";
import { t } from "../words/language.js";

export function intake(onstored, signal) {
  const progress = h("ul.uploads", { "aria-live": "polite" });

  async function send(files, onsent) {
    const lines = files.map((file) => h("li.working", h("strong", file.name), h("span", t("reading"))));
    progress.append(...lines);
    for (const [index, file] of files.entries()) {
      const form = new FormData();
      form.append("file", file);
      try {
        const stored = await ask("POST", "documents", {}, form);
        lines[index].remove();
        onsent?.();
        if (files.length === 1 && stored.length === 1 && !signal.aborted) location.hash = minuteLink(stored[0].key);
        else await onstored();
      } catch (error) {
        fill(lines[index], h("strong", file.name), h("span", error.message)).className = "fault";
      }
    }
  }

  const picker = h("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange: () => (send([...picker.files]), (picker.value = "")),
  });
  const zone = h(
    "div.drop",
    h("strong", t("drop")),
    h("p", t("dropHint")),
    button("primary", t("choose"), () => picker.click()),
    picker,
  );
  const text = h("textarea", { rows: 5, required: true });
  const onsubmit = (submit) => {
    submit.preventDefault();
    const sent = text.value;
    send([new File([sent], `${t("pasted")}.txt`)], () => text.value === sent && (text.value = ""));
  };
  guard(() => text.value.trim(), signal);

  addEventListener("dragover", () => zone.classList.add("over"), { signal });
  addEventListener("dragleave", () => zone.classList.remove("over"), { signal });
  addEventListener("drop", ({ dataTransfer }) => (zone.classList.remove("over"), send([...dataTransfer.files])), {
    signal,
  });
  return h(
    "div.intake",
    zone,
    h("form.paste", { onsubmit }, labelled(t("paste"), text), h("button", t("read"))),
    progress,
  );
}
