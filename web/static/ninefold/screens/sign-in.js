// Signing up, signing in, and resetting a password.

import { ApiError, currentUser, deviceKey, exchange, flush, forget, post, signedOutAccount, signIn, signUp } from "../api/client.js";
import { syncSettings } from "../api/settings.js";
import { go, redirect, show } from "../router.js";
import { load, remove, save } from "../storage.js";
import { t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/feedback.js";
import { field, form } from "../ui/forms.js";
import { signedOutNote } from "./profile.js";

const GENERATED_NAME = /^guest-[0-9a-z]{8}$/i;
const INVITATION = /^#(\/(?:join|friends)\/[\w-]+)/;
const INVITATION_KEPT_MS = 3_600_000;

// An invitation that leads to signing in is stored, since a password reset goes on in another tab.
addEventListener("hashchange", ({ oldURL, newURL }) => {
  const path = new URL(oldURL).hash.match(INVITATION)?.[1];
  if (path && new URL(newURL).hash === "#/sign-in") save("invitation", { path, at: Date.now() });
});

function takeInvitation() {
  const invitation = load("invitation");
  remove("invitation");
  return invitation && Date.now() - invitation.at < INVITATION_KEPT_MS ? invitation.path : null;
}

export const nameField = (value) =>
  field(t("account.name"), {
    name: "username",
    value,
    autocomplete: "username",
    autocapitalize: "none",
    maxlength: 40,
  });
export const emailField = (attributes, hint) =>
  field(t("account.email"), { name: "email", type: "email", autocomplete: "email", ...attributes }, hint);
export const passwordField = (label, name = "password") =>
  field(label, { name, type: "password", autocomplete: "current-password" });
export const newPasswordField = (label, name = "password") =>
  field(label, { name, type: "password", autocomplete: "new-password", minlength: 8 }, t("account.password_hint"));

const link = (path, key) => h("a", { href: `#${path}` }, t(key));
const hasAccount = () => currentUser()?.is_guest === false;

function page(root, title, text, body, ...links) {
  root.classList.add("slim");
  fill(root, h("h1", t(title)), h("p.muted", text), h("div.card", body), h("p.links", links));
}

function welcome(unranked = 0) {
  syncSettings().then((changed) => changed && show());
  const greeting = t("account.welcome", { name: currentUser().username });
  toast(unranked ? `${greeting} ${t("account.unranked", { count: unranked })}` : greeting);
  go(takeInvitation() ?? "/statistics");
}

function goOnAsGuest(event) {
  event.preventDefault();
  forget();
  go(takeInvitation() ?? "/");
}

export function signUpScreen({ root }) {
  if (hasAccount()) return redirect("/account");
  const name = currentUser()?.username;
  const submit = ({ email, ...fields }) => signUp({ ...fields, ...(email && { email }) }).then(welcome);
  const fields = [
    nameField(GENERATED_NAME.test(name) ? null : name),
    newPasswordField(t("account.password")),
    emailField({ required: false }, t("account.email_hint")),
  ];
  page(
    root,
    "account.sign_up",
    t("account.sign_up_text"),
    form(t("account.sign_up"), submit, fields),
    link("/sign-in", "account.have_one"),
  );
}

export function signInScreen({ root, query }) {
  if (hasAccount()) return redirect("/account");

  async function submit(fields) {
    let session;
    try {
      session = await signIn(fields);
    } catch (error) {
      const isAddress = error.code === "invalid_credentials" && /\S@\S/.test(fields.username);
      throw isAddress ? new ApiError(error.status, { code: "address_as_name" }) : error;
    }
    welcome(session.unranked_games.length);
  }

  const name = nameField(query.name ?? signedOutAccount()?.username);
  page(
    root,
    "account.sign_in",
    signedOutNote() ?? t("account.sign_in_text"),
    form(t("account.sign_in"), submit, name, passwordField(t("account.password"))),
    link("/forgot", "reset.forgot"),
    signedOutAccount()
      ? h("a", { href: "#/", onclick: goOnAsGuest }, t("account.go_on_as_guest"))
      : link("/sign-up", "account.sign_up"),
  );
}

export function forgotScreen({ root }) {
  async function submit(fields) {
    const { retryAfter } = await exchange("POST", "/auth/password-reset", fields);
    const text = retryAfter ? t("reset.not_sent", { count: Math.ceil(retryAfter / 60) }) : t("reset.sent");
    fill(body, h("p", { role: "status" }, text));
  }
  const body = h("div", form(t("reset.send"), submit, emailField()));
  page(root, "reset.forgot", t("reset.forgot_text"), body, link("/sign-in", "account.sign_in"));
}

/** Where the mail's link leads. The link's account need not be the one that is signed in here. */
export async function resetScreen({ root, query: { token = "" } }) {
  const owner = await ownerOf(token);
  if (!owner) {
    root.classList.add("slim");
    const again = h("a.button.primary", { href: "#/forgot" }, t("reset.again"));
    return fill(root, h("h1", t("reset.title")), h("p", t("invalid.invalid_token")), again);
  }
  const name = owner.username;

  async function submit({ password }) {
    await flush();
    await post("/auth/password-reset/confirm", { token, password, device_key: deviceKey() });
    if (currentUser()?.id === owner.id) forget();
    toast(hasAccount() ? t("reset.done_for_other", { name, own: currentUser().username }) : t("reset.done"));
    redirect(hasAccount() ? "/account" : `/sign-in?${new URLSearchParams({ name })}`);
  }
  // The name is a field, so that a password manager files the new password under it.
  const account = field(t("account.name"), { name: "username", value: name, autocomplete: "username", readonly: true });
  const body = form(t("reset.save"), submit, account, newPasswordField(t("account.new_password")));
  page(root, "reset.title", t("reset.text", { name }), body, link("/forgot", "reset.again"));
}

/** The account of a mailed token, or null if the token is dead. */
async function ownerOf(token) {
  try {
    return (await post("/auth/password-reset/check", { token })).user;
  } catch (error) {
    if (error.code === "invalid") return null;
    throw error;
  }
}
