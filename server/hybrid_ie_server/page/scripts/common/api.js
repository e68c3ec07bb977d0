// Calls to the service. It asks for the API key when one is needed, and waits its turn when the queue is full.
import { said, t } from "../words/language.js";
import { h, labelled } from "./dom.js";

let asking = null;

export async function call(method, path, query = {}, body = undefined) {
  const json = body?.constructor === Object;
  for (;;) {
    const key = sessionStorage.getItem("key");
    const headers = {
      ...(json && { "Content-Type": "application/json" }),
      ...(key && { Authorization: `Bearer ${key}` }),
    };
    const request = fetch(`v1/${path}?${new URLSearchParams(query)}`, {
      method,
      headers,
      body: json ? JSON.stringify(body) : body,
    });
    const response = await request.catch(cutOff);
    if (response.ok) return response;
    if (response.status === 401) await (asking ??= askForKey(Boolean(key)).finally(() => (asking = null)));
    else if (response.status === 429)
      await new Promise((wake) => setTimeout(wake, 1000 * (response.headers.get("Retry-After") ?? 2)));
    // A proxy gives these when it loses the service's answer.
    else if (response.status === 502 || (response.status === 504 && path.endsWith("corrections"))) await cutOff();
    else throw await refusal(response);
  }
}

export const ask = async (...request) => (await call(...request)).json().catch(cutOff);

const cutOff = () => Promise.reject(new Error(t("offline"), { cause: "offline" }));

async function refusal(response) {
  const unread = { error: { code: "bad_request", values: { status: response.status } } };
  const { error = unread.error } = await response.json().catch(() => unread);
  return new Error(said(error, error.message), { cause: error.cause });
}

function askForKey(wasWrong) {
  const input = h("input", { type: "password", required: true, pattern: "[ -~]+", autocomplete: "current-password" });
  const dialog = h(
    "dialog",
    h(
      "form",
      { method: "dialog" },
      labelled(t("apiKey"), input),
      wasWrong && h("p.fault", { role: "alert" }, t("wrongKey")),
      h("button.primary", t("save")),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((done) =>
    dialog.addEventListener("close", () => {
      if (input.checkValidity()) sessionStorage.setItem("key", input.value.trim());
      dialog.remove();
      done();
    }),
  );
}
