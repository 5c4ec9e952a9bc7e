// The head that statistics, history, wallet and account share.

import { currentUser, ignoreApiError, refreshUser, signedOutAccount } from "../api/client.js";
import { t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { emptyNote, tabs, userName } from "../ui/parts.js";

const PAGES = ["statistics", "history", "wallet", "account"];

export function profile(root, current) {
  const user = currentUser();
  const isGuest = user?.is_guest ?? true;
  const pages = tabs(
    t("nav.me"),
    PAGES.map((page) => [t(page), `#/${page}`, page === current]),
  );
  fill(
    root,
    user ? h("h1", { "data-own-name": true }, userName(user)) : h("h1", t("nav.me")),
    isGuest &&
      h(
        "div.card.invite",
        h("p.grow", signedOutNote() ?? t("account.guest")),
        h(
          "div.actions",
          h("a.button.primary", { href: "#/sign-up" }, t("account.sign_up")),
          h("a.button", { href: "#/sign-in" }, t("account.sign_in")),
        ),
      ),
    pages,
  );
  if (current !== "account") refreshOwnName(); // That screen reads the account itself.
}

export function signedOutNote() {
  const account = signedOutAccount();
  return account && t("account.signed_out", { name: account.username });
}

const ownHeading = () => document.querySelector("[data-own-name]");

export function drawOwnName() {
  if (!ownHeading()) return;
  fill(ownHeading(), userName(currentUser()));
  document.title = `${currentUser().username} · Ninefold`;
}

/** Asks whether the name in the heading still holds. Without an answer, the stored one stays. */
export const refreshOwnName = () => ownHeading() && refreshUser().catch(ignoreApiError);

export const noGames = () => emptyNote(t("history.empty"), h("a.button", { href: "#/campaign" }, t("home.campaign")));
