// Small pieces that several screens share.

import { get } from "../api/client.js";
import { keepFresh } from "../refresh.js";
import { t } from "../texts/index.js";
import { fill, h, hidden } from "./dom.js";
import { busy } from "./feedback.js";
import { icon } from "./icons.js";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

export const levelName = (level) => t(`level.${level}`);
export const levelTitle = (level) => `${t("level", { level })} · ${levelName(level)}`;
export const card = (title, ...content) => h("section.card", { "aria-label": title }, h("h2", title), content);
export const linkCard = (path, words, sign = icon("next")) =>
  h("a.card.linked", { href: `#${path}`, "data-key": path }, h("div.grow", words), sign);
export const userName = (user) => h("bdi.name", user?.username ?? t("user.deleted"));
export const figure = (label, value) => h("div.figure", h("dt", label), h("dd", value));
export const emptyNote = (text, ...more) => h("div.empty", icon("grid"), h("p", text), more);

export const iconButton = (name, label, onclick, key = name) =>
  h("button.round", { "aria-label": label, title: label, "data-key": key, onclick }, icon(name));
export const iconLink = (name, label, href) => h("a.round", { href, "aria-label": label, "data-key": name }, icon(name));

/** A button for a row of `.level-buttons`. `mark` is `[symbol, text]` for one that has been played. */
export function numberButton(number, caption, onclick, [symbol, text] = []) {
  const mark = symbol && [icon(symbol), hidden(`, ${text}`)];
  return h(symbol ? `button.played.${symbol}` : "button", { onclick }, h("strong", number), " ", h("span", caption), mark);
}

export const levelButton = (level, onclick, mark) => numberButton(level, levelName(level), onclick, mark);

let previousAddress = null;
addEventListener("hashchange", ({ oldURL }) => (previousAddress = new URL(oldURL).hash));

/** Leads to `href`, or back to where the player came from if `returnsTo` that address. By default, that is History. */
export function backLink(href, returnsTo = (address) => address === "#/history") {
  function onclick(event) {
    if (previousAddress === null || !returnsTo(previousAddress)) return;
    event.preventDefault();
    history.back();
  }
  return h("a.round", { href, "aria-label": t("back"), onclick }, icon("back"));
}

export const subpageTitle = (parent, title) => h("div.row", backLink(parent), h("h1", title));

/** Links that choose a view. Each is `[label, href, isCurrent]`. */
export function tabs(label, links) {
  const link = ([text, href, current]) => h("a", { href, "aria-current": (current && "page") || null }, text);
  return h("nav.tabs", { "aria-label": label }, links.map(link));
}

/** Radio buttons in a row. Each option is `[value, label]`. */
export function choice(legend, name, options, chosen) {
  const option = ([value, label]) =>
    h("label", h("input", { type: "radio", name, value, checked: value === chosen }), h("span", label));
  return h("fieldset.choice", h("legend", legend), h("div.tabs", options.map(option)));
}

export function dataTable(headings, body) {
  return h(
    "table.data",
    h(
      "thead",
      h(
        "tr",
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    body,
  );
}

/** Appends a page's results to `container`. Returns the button that fetches the next page, if there is one. */
export function paged(container, page, draw) {
  let next;
  const button = h("button.button.more", { onclick: busy(async () => add(await get(next))) }, t("more"));
  function add(one) {
    container.append(...one.results.map(draw));
    next = one.next;
    if (!next) button.remove();
  }
  container.dataset.paged = true;
  add(page);
  return next && button;
}

/** How many results the `paged` list in this part shows, so that a refresh takes back no "Show more". */
export const shownCount = (part) => part.querySelector("[data-paged]")?.children.length ?? 0;

/** Appends what `load(shownCount)` resolves to, and keeps that fresh: see `keepFresh`, whose promise this returns. */
export function appendFresh(root, load, signal) {
  const part = root.appendChild(h("div.part"));
  return keepFresh(async () => fill(part, await load(shownCount(part))), { signal });
}
