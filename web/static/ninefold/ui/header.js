// The bar around every screen: navigation, language and theme.

import { choose } from "../api/settings.js";
import { load } from "../storage.js";
import { language, setLanguage, t } from "../texts/index.js";
import { fill, h, set } from "./dom.js";
import { icon } from "./icons.js";
import { iconButton } from "./parts.js";

const SECTIONS = [
  ["play", "grid", "#/", /^\/($|campaign|games|calendar|packs|techniques)/],
  ["tables", "people", "#/tables", /^\/(tables|join|match|friends)/],
  ["leaderboards", "trophy", "#/leaderboards", /^\/leaderboards/],
  ["rules", "book", "#/rules", /^\/rules/],
  ["me", "person", "#/statistics", /^\/(statistics|history|wallet|account|sign|forgot|reset)/],
];

const isDark = () => (load("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "")) === "dark";

export function drawHeader(path, onLanguage) {
  set(document.documentElement, { lang: language(), "data-theme": load("theme") });
  const other = language() === "de" ? "en" : "de";

  function switchTheme() {
    choose("theme", isDark() ? "light" : "dark");
    drawHeader(location.hash.slice(1) || "/", onLanguage);
  }

  function switchLanguage() {
    setLanguage(other);
    onLanguage();
  }

  const link = ([name, symbol, href, pattern]) =>
    h("a", { href, "aria-current": pattern.test(path) ? "page" : null }, icon(symbol), t(`nav.${name}`));
  const theme = t(isDark() ? "theme.light" : "theme.dark");
  fill(
    document.getElementById("top"),
    h("a.brand", { href: "#/" }, h("img", { src: new URL("../icon.svg", import.meta.url), alt: "" }), "Ninefold"),
    h("nav.sections", { "aria-label": t("nav.label") }, SECTIONS.map(link)),
    h("button.quiet", { lang: other, "data-key": "language", onclick: switchLanguage }, t("language.other")),
    iconButton(isDark() ? "sun" : "moon", theme, switchTheme, "theme"),
  );
}
