// JSON values in localStorage, which all tabs share.

import { jsonStore, webStorage } from "./library/storage.js";

export const storage = webStorage(() => localStorage);
export const { load, save, remove } = jsonStore(storage);
