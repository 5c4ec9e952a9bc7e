// Texts, numbers and dates in the player's language.

import { choose } from "../api/settings.js";
import { load } from "../storage.js";
import de from "./de.js";
import en from "./en.js";

const TEXTS = { en, de };

export function language() {
  const wanted = [load("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.find((tag) => Object.hasOwn(TEXTS, tag)) ?? "en";
}

export const setLanguage = (tag) => choose("language", tag);
const current = () => document.documentElement.lang;

/** The text with its `{placeholders}` filled. A text that is a list is `[one, other]`, chosen by `values.count`. */
export function t(key, values = {}) {
  const entry = TEXTS[current()][key];
  if (entry === undefined) throw new Error(`No text for ${key}`);
  return fillIn(Array.isArray(entry) ? entry[values.count === 1 ? 0 : 1] : entry, values);
}

export function fillIn(text, values) {
  return text.replace(/{(\w+)}/g, (_, name) =>
    typeof values[name] === "number" ? number(values[name]) : values[name],
  );
}

/** For codes from the server, which may gain new ones. */
export const textOr = (key, fallback) => (key in TEXTS[current()] ? t(key) : fallback);

const numberFormats = { en: new Intl.NumberFormat("en"), de: new Intl.NumberFormat("de") };
export const number = (value) => numberFormats[current()].format(value);
const joined = (type) => (items) => new Intl.ListFormat({ en: "en-GB", de: "de" }[current()], { type }).format(items);
export const list = joined("conjunction");
export const alternatives = joined("disjunction");
/** Those of the parts that are there, with a dot between them. */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
export const day = (time) =>
  new Date(time).toLocaleDateString(current(), { day: "numeric", month: "short", year: "numeric" });
export const moment = (time) => new Date(time).toLocaleString(current(), { dateStyle: "medium", timeStyle: "short" });

/** A calendar date such as `2030-06-10`, with the options of `Intl.DateTimeFormat`. */
export const formatDate = (date, options) => new Date(`${date}T12:00`).toLocaleDateString(current(), options);

export function duration(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** The player's own date, as the daily puzzle takes it. */
export function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const addDays = (date, days) => new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
export const isDate = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && addDays(text, 0) === text;

function inTime(seconds) {
  const [count, unit] = seconds < 60 ? [seconds, "second"] : [Math.ceil(seconds / 60), "minute"];
  return new Intl.RelativeTimeFormat(current()).format(count, unit);
}

export function errorText(error) {
  if (error.code === "rate_limited") return t("error.rate_limited", { when: inTime(error.retryAfter || 60) });
  return textOr(`error.${error.code}`, error.problem?.detail ?? t("error.unknown"));
}
