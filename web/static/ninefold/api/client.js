// The page's one client of the library, and what the browser has to tell it.

import { randomId } from "../library/ids.js";
import { ApiError, createClient, ownKey } from "../library/index.js";
import { storage } from "../storage.js";

export { ApiError };
export { isSameUser } from "../library/identity.js";
export const newId = randomId;

export const client = createClient({
  url: location.origin,
  storage,
  fetch: (address, options) => fetch(address, options),
  EventSource,
  language: () => document.documentElement.lang,
  visible: !document.hidden,
  online: navigator.onLine,
  playerKeys: ["race"],
});

export const { request, exchange, get, post, getAtLeast, create, follow, serverNow, flush, unsent, storedGame } = client;
export const { currentUser, revokedUser, signedOutAccount, ensureUser, refreshUser, updateUser, onUserChange } = client;
export const { signUp, signIn, signOut, deviceKey, forget, deleteUser, isBeingDeleted, wasDeleted } = client;

/** The `catch` of a request that the page can do without. Any other error is a bug, and is thrown on. */
export function ignoreApiError(error) {
  if (!(error instanceof ApiError)) throw error;
}

addEventListener("storage", ({ key }) => ownKey(key) && client.storageChanged(ownKey(key)));
for (const name of ["online", "offline"]) addEventListener(name, () => client.setOnline(navigator.onLine));
document.addEventListener("visibilitychange", () => client.setVisible(!document.hidden));
addEventListener("pageshow", ({ persisted }) => persisted && client.setVisible(!document.hidden)); // It was kept for Back.
addEventListener("blur", client.hurry); // The player may go on at another device.
