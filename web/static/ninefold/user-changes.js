// What the page does when another tab, another device or the server changes who is playing.

import { isBeingDeleted, isSameUser, onUserChange, revokedUser, signedOutAccount, wasDeleted } from "./api/client.js";
import { syncSettings } from "./api/settings.js";
import { currentPath, redirect, show } from "./router.js";
import { drawOwnName, refreshOwnName } from "./screens/profile.js";
import { t } from "./texts/index.js";
import { toast } from "./ui/feedback.js";

const WAYS_IN = ["/sign-in", "/sign-up", "/forgot", "/reset"];

export function followUser() {
  onUserChange(follow);
  document.addEventListener("visibilitychange", () => document.hidden || refreshOwnName());
}

async function follow(before, now) {
  if (now && !now.is_guest && (before?.is_guest || !isSameUser(before, now))) syncSettings().then((changed) => changed && show());
  if (isSameUser(before, now)) return drawOwnName();
  if (isBeingDeleted(revokedUser()) && (await wasDeleted())) {
    toast(t("account.deleted"));
    return currentPath() === "/" ? show() : redirect("/");
  }
  if (now && !now.is_guest) {
    toast(t("account.signed_in_as", { name: now.username }));
    return show();
  }
  if (WAYS_IN.includes(currentPath())) return; // These show nothing of the player, and may be half filled in.
  if (signedOutAccount()) return redirect("/sign-in");
  if (revokedUser()) toast(t("error.not_authenticated"));
  if (now || revokedUser() || currentPath() === "/") show();
  else redirect("/"); // Another tab has signed out.
}
