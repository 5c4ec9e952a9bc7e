// The player's name, address and password, their data, and the ways out.

import { ApiError, currentUser, deleteUser, flush, get, isBeingDeleted, isSameUser, post, refreshUser, request, unsent, updateUser } from "../api/client.js";
import { go, show, signOutAndGoHome } from "../router.js";
import { errorText, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { busy, confirmFirst, toast } from "../ui/feedback.js";
import { form } from "../ui/forms.js";
import { card } from "../ui/parts.js";
import { noGames, profile } from "./profile.js";
import { emailField, nameField, newPasswordField, passwordField } from "./sign-in.js";

const button = (kind, label, action) => h(`button.button${kind}`, { onclick: busy(action) }, t(label));

export async function accountScreen({ root, signal }) {
  profile(root, "account");
  if (!currentUser()) return root.append(noGames());
  let me;
  try {
    me = await refreshUser();
  } catch (error) {
    if (!error.temporary || currentUser()?.is_guest !== false) throw error;
    addEventListener("online", show, { signal });
    const actions = h("div.actions", button(".primary", "retry", show), button("", "account.sign_out", leave));
    return root.append(card(t("account"), h("p", errorText(error)), actions));
  }

  const email = emailField({ required: false, value: me.email }, t("account.email_hint"));
  const passwords = [
    passwordField(t("account.current_password"), "current_password"),
    newPasswordField(t("account.new_password"), "new_password"),
  ];
  const proof = passwordField(t("account.your_password"), "current_password");
  ask(proof, false);
  const save = (_, edited) => saveProfile(edited, proof);
  root.append(card(t("account.profile"), form(t("save"), save, nameField(me.username), !me.is_guest && [email, proof])));
  if (!me.is_guest)
    root.append(card(t("account.password"), form(t("account.change_password"), changePassword, passwords)));
  root.append(
    card(
      t("account.data"),
      h(
        "div.actions",
        !me.is_guest && button("", "account.sign_out", leave),
        button("", "account.export", download),
        button(".danger", "account.delete", () => deleteAccount(me)),
      ),
    ),
  );
}

function ask(field, isAsked) {
  field.hidden = field.querySelector("input").disabled = !isAsked;
}

/**
 * Sends only what was edited: another device may have changed the rest since the form was drawn.
 * `proof` is the field for the password, which shows once the server wants it for a new address.
 */
async function saveProfile(edited, proof) {
  try {
    updateUser(await request("PATCH", "/me", edited));
  } catch (error) {
    if (error.code !== "reauthentication_required") throw error;
    ask(proof, true);
    throw new ApiError(error.status, { errors: { current_password: [{ code: error.code }] } });
  }
  toast(t("account.saved"));
  show();
}

async function changePassword(fields) {
  await post("/me/password", fields);
  toast(t("account.password_changed"));
  show();
}

async function leave() {
  await flush();
  const question = { title: t("account.sign_out"), text: t("account.unsent"), yes: t("account.sign_out") };
  if (unsent().length && !(await confirmFirst(question))) return;
  await signOutAndGoHome();
}

async function download() {
  const file = new Blob([JSON.stringify(await get("/me/export"), null, 2)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: "ninefold-export.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function deleteAccount(shown) {
  const me = isBeingDeleted(shown) ? currentUser() : await refreshUser();
  if (!isSameUser(me, shown)) return; // The screen has been drawn anew, for the user who is there now.
  const title = t(me.is_guest ? "account.delete_guest" : "account.delete_named", { name: me.username });
  if (!(await confirmFirst({ title, text: t("account.delete_text"), yes: t("account.delete") }))) return;
  await deleteUser();
  toast(t("account.deleted"));
  go("/");
}
