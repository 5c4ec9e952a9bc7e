// The screen for making a table, joining one, or finding one in the lists.

import { create, ensureUser, post } from "../api/client.js";
import { ruleSetField } from "../api/rulesets.js";
import { ANY_VARIANT, variantField } from "../api/variants.js";
import { go, redirect } from "../router.js";
import { ruleSetChoice } from "../sudoku/rule-sets.js";
import { t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { field, form } from "../ui/forms.js";
import { card, choice } from "../ui/parts.js";
import { gameChoice, puzzleChoice } from "./choices.js";
import { invitationsCard } from "./invitations.js";
import { endedTablesCard, openTablesCard, ownTablesCard } from "./lists.js";
import { reworded } from "./refusals.js";

const LONGEST_CODE = 64;

export async function tablesScreen({ root, query, signal }) {
  const code = field(t("table.code"), {
    name: "code",
    autocomplete: "off",
    autocapitalize: "characters",
  });
  const lists = h(
    "div.stack",
    card(t("table.join_title"), form(t("table.join"), joinByCode, code)),
  );
  const ways = h(
    "div.actions",
    h("a.button.primary", { href: "#/match" }, t("match")),
    h("a.button", { href: "#/friends" }, t("friends")),
  );
  root.classList.add("wide");
  fill(
    root,
    h("h1", t("nav.tables")),
    ways,
    h("div.columns.top", newTableCard(query.game === "dominoes" ? "dominoes" : "sudoku"), lists),
  );

  await ensureUser();
  ways.after(invitationsCard(signal));
  const cards = await Promise.all([ownTablesCard(signal), openTablesCard(signal), endedTablesCard()]);
  lists.append(...cards.filter(Boolean));
}

/** Where an invitation link leads. */
export async function joinScreen({ params: { code }, signal }) {
  const table = await join(code);
  if (!signal.aborted) redirect(`/tables/${table.id}`);
}

async function join(code) {
  await ensureUser();
  return post(`/tables/join?${new URLSearchParams(ANY_VARIANT)}`, { code: code.slice(0, LONGEST_CODE) }).catch((error) =>
    Promise.reject(reworded(error, "unknown_code")),
  );
}

/** What was typed may be a code, or a pasted invitation link with words around it. */
async function joinByCode({ code: typed }) {
  const table = await join(typed.match(/\/join\/([\w-]+)/)?.[1] ?? typed);
  go(`/tables/${table.id}`);
}

function newTableCard(first) {
  const checkBox = (name, checked) =>
    h("label.check-box", h("input", { type: "checkbox", name, checked }), t(`table.${name}`));
  const about = h("p.muted");
  const level = puzzleChoice();
  const rules = h("div", ruleSetChoice());
  const enclosure = checkBox("enclosure", true);
  const games = gameChoice(first);
  const seats = choice(
    t("table.seats"),
    "seats",
    [2, 3, 4].map((count) => [count, count]),
    2,
  );

  function showGame(game) {
    fill(about, t(`home.${game}`));
    level.hidden = rules.hidden = game !== "sudoku";
    enclosure.hidden = game !== "dominoes";
  }
  games.onchange = (event) => showGame(event.target.value);
  showGame(first);

  const fields = [games, about, level, rules, seats, enclosure, checkBox("public", false)];
  return card(t("table.new"), form(t("table.create"), openTable, fields));
}

async function openTable(fields) {
  await ensureUser();
  const isRace = fields.game === "sudoku";
  const table = await create("/tables", {
    game: fields.game,
    seats: Number(fields.seats),
    ...(isRace && { level: Number(fields.level), ...variantField(fields.variant), ...ruleSetField(fields.ruleset) }),
    options: { public: "public" in fields, ...(!isRace && { enclosure: "enclosure" in fields }) },
  });
  go(`/tables/${table.id}`);
}
