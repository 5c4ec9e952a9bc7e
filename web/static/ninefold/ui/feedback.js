// Short messages, questions, and buttons that wait for the server.

import { ApiError } from "../api/client.js";
import { errorText, t } from "../texts/index.js";
import { fill, h } from "./dom.js";

let toastTimer;

export function toast(text) {
  const place = document.getElementById("toast");
  fill(place, h("p", text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(place), 4500);
}

/** A modal card. It is removed once it closes, which a change of screen makes it do. */
export function showDialog(title, ...content) {
  const heading = h("h2.name", { id: "question" }, title);
  const dialog = h("dialog.card", { "aria-labelledby": "question", onclose: () => dialog.remove() }, heading, content);
  document.body.appendChild(dialog).showModal();
  return dialog;
}

/** Asks before something that cannot be undone. Resolves to whether the player agreed. */
export function confirmFirst({ title, text, yes }) {
  const answer = (value, kind, label) => h(`button.button${kind}`, { onclick: () => dialog.close(value) }, label);
  const answers = h("div.actions", answer("", "", t("cancel")), answer("yes", ".danger", yes));
  const dialog = showDialog(title, h("p.muted", text), answers);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** Shows a failure. Where the player has to sign in or out first, it leads to the screen for that. */
export function report(error) {
  toast(errorText(error));
  if (error.code === "signed_out") location.hash = "/sign-in";
  if (error.code === "account_banned") location.hash = "/account";
}

/** Wraps a handler that calls the API: a second click meanwhile does nothing, and a failure is shown. */
export function busy(action, onError = report) {
  let running = false;
  return async (event) => {
    event?.preventDefault();
    if (running) return;
    running = true;
    const target = event?.currentTarget;
    target?.classList.add("busy");
    try {
      await action(event);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      onError(error);
    } finally {
      running = false;
      target?.classList.remove("busy");
    }
  };
}
