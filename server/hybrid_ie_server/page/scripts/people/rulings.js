// Say who is who: join two people, keep them apart, or split one. Each can be undone.
import { ask, call } from "../common/api.js";
import { button, checkbox, h, labelled, select, singleButton } from "../common/dom.js";
import { complain, toast } from "../common/toast.js";
import { personLink } from "../record/table.js";
import { t } from "../words/language.js";

export class Rulings {
  /** `refresh` draws the view again. It is called even after a fault, since the request may have arrived. */
  constructor(refresh) {
    this.refresh = refresh;
  }

  /** Those whom the archive could not tell from this person. */
  doubts({ id, doubts }) {
    const row = ({ other, name, reason }) =>
      h(
        "li",
        h("span", `${t("mayBe")} `, personLink({ id: other, name }), h("small", t(reason))),
        singleButton("", t("samePerson"), () => this.#rule({ kind: "join", id, other })),
        singleButton("", t("twoPeople"), () => this.#rule({ kind: "apart", id, other })),
      );
    return doubts.length > 0 && h("ul.rows.in-doubt", doubts.map(row));
  }

  joinForm({ id }, others) {
    const choice = select([["", ""], ...others.map((one) => [one.id, one.name])], "", { required: true });
    const onsubmit = (submit) => (submit.preventDefault(), this.#rule({ kind: "join", id, other: choice.value }));
    return others.length > 0 && h("form.ruling", { onsubmit }, labelled(t("isAlso"), choice), h("button", t("join")));
  }

  splitForm({ id, spellings }) {
    const label = ({ name, meetings }) => [name, h("small", t("meetingCount", meetings))];
    const ticked = () => new FormData(form).getAll("spelling");
    const split = button("", t("split"), () => this.#rule({ kind: "split", id, spellings: ticked() }), {
      disabled: true,
    });
    const form = h(
      "form.ruling",
      { onchange: () => (split.disabled = [0, spellings.length].includes(ticked().length)) },
      h(
        "fieldset.field",
        h("legend", t("spellingsToSplit")),
        spellings.map((one) => checkbox(label(one), { name: "spelling", value: one.name })),
      ),
      split,
    );
    return spellings.length > 1 && form;
  }

  list(made) {
    const row = ({ id, verdict, names, others }) =>
      h("li", h("span", t(`ruled.${verdict}`, names.join(", "), others.join(", "))), this.#undoButton(id));
    return made.length > 0 && h("section.meeting", h("h2", t("rulings")), h("ul.rows", made.map(row)));
  }

  #undoButton(id) {
    const undo = () => call("DELETE", "people/rulings", { id }).finally(this.refresh);
    return singleButton("", t("undo"), () => undo().then(() => toast(t("undone")), complain));
  }

  #rule(ruling) {
    const announce = ({ id, verdict }) => toast(t(`saved.${verdict}`), this.#undoButton(id));
    ask("POST", "people/rulings", {}, ruling).finally(this.refresh).then(announce, complain);
  }
}
