// Shows the screen that the address names after its `#`.
//
// A screen is `async ({root, params, query, signal})`. It draws into `root`, and stops its work when `signal` aborts.

import { ApiError, signOut } from "./api/client.js";
import { errorText, t } from "./texts/index.js";
import { fill, h } from "./ui/dom.js";
import { busy } from "./ui/feedback.js";
import { icon } from "./ui/icons.js";

let routes, onShown, leaving, guard;

export function startRouter(table, listener) {
  [routes, onShown] = [table, listener];
  addEventListener("hashchange", ({ oldURL }) => {
    if (guard?.applies()) return void askToLeave(oldURL);
    document.getElementById("screen").focus({ preventScroll: true });
    scrollTo(0, 0);
    show();
  });
  return show();
}

/** Until `signal` aborts, and while `applies()`, the screen is left only once `ask()` has resolved to true. */
export function guardScreen(applies, ask, signal) {
  guard = { applies: () => !signal.aborted && applies(), ask };
  addEventListener("beforeunload", (event) => applies() && event.preventDefault(), { signal });
}

/** A change of address cannot be prevented, so it is undone. */
async function askToLeave(oldURL) {
  history.pushState(null, "", oldURL);
  document.getElementById("screen").firstElementChild.inert = false;
  if (document.querySelector("dialog") || !(await guard.ask())) return;
  guard = null;
  history.back();
}

export function go(path) {
  const before = location.hash;
  location.hash = path;
  // A tap can come before `hashchange` does, and would start a second game.
  if (location.hash !== before) document.getElementById("screen").firstElementChild.inert = true;
}

/** Like `go`, but Back skips the address that is left. */
export const redirect = (path) => location.replace(`#${path}`);

const address = () => (location.hash.slice(1) || "/").split("?");
export const currentPath = () => address()[0];

export async function show() {
  leaving?.abort();
  const { signal } = (leaving = new AbortController());
  const work = new AbortController(); // Also ends when the screen fails.
  signal.addEventListener("abort", () => work.abort());
  const [path, search] = address();
  const root = h("div.screen");
  document.querySelector("dialog")?.close();
  fill(document.getElementById("screen")).append(root);
  onShown(path);
  try {
    const { screen, params } = match(path);
    await screen({ root, params, query: Object.fromEntries(new URLSearchParams(search)), signal: work.signal });
  } catch (error) {
    if (error.code === "signed_out" && !signal.aborted) return redirect("/sign-in");
    work.abort();
    showError(root, error);
    if (error.status === 0) addEventListener("online", show, { signal });
    if (!(error instanceof ApiError)) throw error;
  }
  const title = root.querySelector("h1")?.textContent;
  if (!signal.aborted) document.title = path === "/" || !title ? "Ninefold" : `${title} · Ninefold`;
}

export function showError(root, error) {
  root.className = "screen";
  const retry = h("button.button.primary", { onclick: show }, t("retry"));
  const signIn = h("a.button.primary", { href: "#/sign-in" }, t("account.sign_in"));
  const leave = h("button.button.primary", { onclick: busy(signOutAndGoHome) }, t("account.sign_out"));
  fill(
    root,
    h(
      "div.empty",
      icon(error.status === 0 ? "offline" : "warning"),
      h("h1", t("error.title")),
      h("p", errorText(error)),
      h(
        "div.actions",
        error.temporary && retry,
        error.status === 401 && signIn,
        error.code === "account_banned" ? leave : h("a.button", { href: "#/" }, t("home")),
      ),
    ),
  );
}

export async function signOutAndGoHome() {
  await signOut();
  if (currentPath() === "/") show();
  else go("/");
}

function match(path) {
  for (const [pattern, screen] of Object.entries(routes)) {
    const found = path.match(new RegExp(`^${pattern.replace(/:(\w+)/g, "(?<$1>[\\w-]+)")}/?$`));
    if (found) return { screen, params: found.groups ?? {} };
  }
  throw new ApiError(404, { code: "not_found" });
}
