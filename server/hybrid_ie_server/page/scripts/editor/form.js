// A form that takes the place of the list of votes.
import { button, formKeys, h } from "../common/dom.js";
import { complain } from "../common/toast.js";
import { t } from "../words/language.js";

export class Form {
  holdsWork = true;
  caption = "useAs";
  #fault = h("p.fault", { role: "alert" });

  /** `onsave` gets what the form's `read` gives. */
  build({ title, hint, fields }, { onsave, oncancel }) {
    const body = h("div.fields", fields);
    const onsubmit = async (submit) => {
      submit.preventDefault();
      if (body.inert) return;
      const [draft, focused] = [this.read(), document.activeElement];
      // What is typed into a form that is being saved would be lost.
      body.inert = true;
      focused.blur();
      await onsave(draft).catch((error) => (this.element.isConnected ? this.tell(error.message) : complain(error)));
      body.inert = false;
      focused.focus();
    };
    this.element = h(
      "form.editor",
      { onsubmit, onkeydown: formKeys(oncancel) },
      h("header", h("h2", t(title)), h("p", t(hint))),
      body,
      h("footer", this.#fault, h("button.primary", t("save")), button("", t("cancel"), oncancel)),
    );
  }

  tell(fault) {
    this.#fault.textContent = fault;
  }
}
