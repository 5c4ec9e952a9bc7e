// The player's games, newest first.

import { currentUser, getAtLeast } from "../api/client.js";
import { asPlayed } from "../api/games.js";
import { ANY_VARIANT } from "../api/variants.js";
import { outcomeSymbol, outcomeText, subjectOf, unrankedText } from "../sudoku/outcome.js";
import { otherRuleSet } from "../sudoku/rule-sets.js";
import { gamePath } from "../sudoku/screens.js";
import { otherVariant } from "../sudoku/variants.js";
import { day, dotted, duration, number, t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { appendFresh, levelName, paged } from "../ui/parts.js";
import { noGames, profile } from "./profile.js";

const PAGE = 20;

/** Following a link notes the place in this entry of the browser's history, so that Back returns to it. */
export async function historyScreen({ root, signal }) {
  profile(root, "history");
  if (!currentUser()) return root.append(noGames());
  const place = history.state ?? { shown: 0 };
  await appendFresh(root, (shown) => gamesCard(Math.max(shown, place.shown)), signal);
  if (signal.aborted || !place.shown) return;
  scrollTo(0, place.top);
  [...root.querySelectorAll("a")].find(({ hash }) => hash === place.href)?.focus({ preventScroll: true });
}

async function gamesCard(count) {
  const page = await getAtLeast(count, "/games", { ...ANY_VARIANT, limit: PAGE });
  if (!page.results.length) return noGames();
  const games = h("ul.lines", {
    onclick: ({ target }) =>
      history.replaceState({ shown: games.children.length, top: scrollY, href: target.closest("a")?.hash }, ""),
  });
  return h("div.card", games, paged(games, page, (game) => line(asPlayed(game))));
}

function line(game) {
  const symbol = outcomeSymbol(game);
  const begun = day(game.created_at);
  const about = dotted(outcomeText(game), otherVariant(game), otherRuleSet(game), begun !== subjectOf(game) && begun);
  return h(
    "li",
    h(
      "a.linked",
      { href: `#${gamePath(game)}`, "data-key": game.id },
      h(`span.bullet.${symbol}`, icon(symbol)),
      h(
        "div.grow",
        h("strong", `${t(`mode.${game.mode}`)} · ${levelName(game.level)}`),
        subjectOf(game) && h("p.small", subjectOf(game)),
        h("p.muted.small.name", about),
        unrankedText(game) && h("p.muted.small", unrankedText(game)),
      ),
      h("div.end", h("strong", number(game.score)), h("p.muted.small", duration(game.elapsed_ms))),
    ),
  );
}
