// The variants that the server deals, and the player's choice among them.

import { load, save } from "../storage.js";
import { get, ignoreApiError } from "./client.js";
import { choose } from "./settings.js";

export const CLASSIC = "classic";
export const CUSTOM = "custom";

/** The filter by which lists, joins and starts are told that this client can draw every layout. */
export const ANY_VARIANT = { variant: "all" };

const key = () => `variants:${document.documentElement.lang}`;

/** `{variant, name, text, size, levels}` for each, as last seen. */
export const knownVariants = () => load(key()) ?? [];
export const knownVariant = (name) => knownVariants().find(({ variant }) => variant === name);

/** Like `knownVariants`, after asking the server. */
export async function variants() {
  const asked = key();
  await get("/variants").then(({ results }) => save(asked, results), ignoreApiError);
  return knownVariants();
}

export const chooseVariant = (name) => choose("variant", name);
export const chosenVariant = () => knownVariant(load("variant"))?.variant ?? CLASSIC;

/** The field by which a request names a variant. `classic` needs none. */
export const variantField = (variant = CLASSIC) => (variant === CLASSIC ? {} : { variant });
