// The player's settings. They hold on this device at once, and follow an account to its others through /me/data.

import { load, remove, save } from "../storage.js";
import { currentUser, get, ignoreApiError, request, updateUser } from "./client.js";

const KEY = "browser";
const NAMES = ["theme", "language", "ruleset", "variant"];

let latest = Promise.resolve();

export function choose(name, value) {
  save(name, value);
  save("settings-changed", { ...load("settings-changed"), [name]: value });
  syncSettings();
}

/**
 * Sends what was chosen here, and takes the rest. Resolves to whether that has changed a setting. A guest has one device.
 * What fails is tried again at the next start.
 */
export function syncSettings() {
  latest = latest.then(() => currentUser()?.is_guest === false && exchange().catch(ignoreApiError));
  return latest;
}

/** A day's free uses return at the player's own midnight. */
export async function tellTimeZone() {
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (currentUser() && currentUser().time_zone !== time_zone) await request("PATCH", "/me", { time_zone }).then(updateUser, ignoreApiError);
}

async function exchange() {
  const own = load("settings-changed");
  const { value, version = 0 } = (await get("/me/data", { limit: 64 })).results.find(({ key }) => key === KEY) ?? {};
  if (own) await request("PUT", `/me/data/${KEY}`, { value: { ...value, ...own }, version });
  if (JSON.stringify(load("settings-changed")) !== JSON.stringify(own)) return false; // The next exchange is waiting.
  remove("settings-changed");
  const all = { ...value, ...own };
  const differing = NAMES.filter((name) => typeof all[name] === "string" && all[name] !== load(name));
  for (const name of differing) save(name, all[name]);
  return differing.length > 0;
}
