// Work that is not saved is never dropped without a question.
import { t } from "../words/language.js";

const guards = new Set();
const holdsWork = () => [...guards].some((isUnsaved) => isUnsaved());

/** Until `signal` aborts, leaving the view asks first whenever `isUnsaved` says so. */
export function guard(isUnsaved, signal) {
  guards.add(isUnsaved);
  signal.addEventListener("abort", () => guards.delete(isUnsaved));
}

export const mayLeave = () => !holdsWork() || confirm(t("reallyLeave"));

addEventListener("beforeunload", (leaving) => holdsWork() && leaving.preventDefault());
