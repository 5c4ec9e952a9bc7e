// The player's ratings, friend link, friends and blocks.

import { ensureUser, get, getAtLeast, post, request } from "../api/client.js";
import { keepFresh } from "../refresh.js";
import { redirect, show } from "../router.js";
import { invitationsCard } from "../tables/invitations.js";
import { blockButton, people, personButton } from "../tables/people.js";
import { number, t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { busy, confirmFirst, toast } from "../ui/feedback.js";
import { field, form } from "../ui/forms.js";
import { card, figure, shownCount } from "../ui/parts.js";
import { codeAndLink } from "../ui/share.js";

const LONGEST_CODE = 64;
const REFRESH_MS = 5000;

export async function friendsScreen({ root, signal }) {
  const [friends, link, rest] = [h("div"), h("div.part"), h("div.part")];
  const typed = field(t("friends.code"), { name: "code", autocomplete: "off", autocapitalize: "characters" });
  const addTyped = (fields) => add(fields.code.match(/\/friends\/([\w-]+)/)?.[1] ?? fields.code).then(() => show());

  async function drawFriends() {
    const page = await getAtLeast(shownCount(friends), "/me/friends/records");
    fill(friends, page.results.length ? people(page, friendButtons, record) : h("p.muted", t("friends.none")));
  }

  async function drawOwn() {
    const [{ code }, blocks, ratings] = await Promise.all([
      get("/me/friend-code"),
      getAtLeast(shownCount(rest), "/me/blocks"),
      get("/me/ratings"),
    ]);
    fill(link, codeAndLink(code, t("friends.link"), `/friends/${code}`));
    fill(
      rest,
      card(t("ratings"), h("dl.figures", Object.entries(ratings).map(rating))),
      blocks.results.length > 0 && card(t("friends.blocked"), people(blocks, unblockButton)),
    );
  }

  fill(root, h("h1", t("friends")));
  await ensureUser();
  await Promise.all([keepFresh(drawFriends, { signal, everyMs: REFRESH_MS }), keepFresh(drawOwn, { signal })]);
  root.append(
    invitationsCard(signal),
    card(t("friends.yours"), friends, h("p", h("a", { href: "#/leaderboards?friends=true" }, t("friends.board")))),
    h(
      "section.card.invitation",
      h("h2", t("friends.link")),
      h("p.muted", t("friends.link_text")),
      link,
      h("p", h("button.quiet", { onclick: busy(replaceCode) }, t("friends.replace"))),
    ),
    card(t("friends.add_title"), form(t("friends.add"), addTyped, typed)),
    rest,
  );
}

/** For the friends' board: each friend's ratings, and the player's games against them. */
export async function recordsCard() {
  const page = await get("/me/friends/records", { limit: 100 });
  return page.results.length > 0 && card(t("friends.at_tables"), people(page, () => null, record));
}

function record({ ratings, games }) {
  return Object.entries(games).map(([game, { won, lost, drawn }]) => {
    const parts = [
      ratings[game].games > 0 && t("record.rating", { rating: ratings[game].rating }),
      won + lost + drawn > 0 && t("record.games", { won, lost }),
      drawn > 0 && t("record.drawn", { drawn }),
    ].filter(Boolean);
    return parts.length > 0 && h("p.record.muted.small", `${t(`table.${game}`)}: ${parts.join(" · ")}`);
  });
}

/** Where a friend link leads. */
export async function addFriendScreen({ params: { code }, signal }) {
  await ensureUser();
  await add(code);
  if (!signal.aborted) redirect("/friends");
}

async function add(code) {
  try {
    const { user } = await post("/me/friends", { code: code.slice(0, LONGEST_CODE) });
    toast(t("friends.added", { name: user.username }));
  } catch (error) {
    if (error.status === 404) error.code = "unknown_friend_code";
    if (error.status === 400) Object.assign(error, { code: "own_friend_code", problem: {} });
    throw error;
  }
}

async function replaceCode() {
  const title = t("friends.replace");
  if (!(await confirmFirst({ title, text: t("friends.replace_text"), yes: title }))) return;
  await post("/me/friend-code");
  show();
}

function friendButtons({ user }) {
  async function remove() {
    const title = t("friends.remove_name", { name: user.username });
    if (!(await confirmFirst({ title, text: t("friends.remove_text"), yes: t("friends.remove") }))) return;
    await request("DELETE", `/me/friends/${user.id}`);
    show();
  }
  return [personButton("remove", user, remove), blockButton(user, show)];
}

const unblockButton = ({ user }) =>
  personButton("unblock", user, () => request("DELETE", `/me/blocks/${user.id}`).then(() => show()));

function rating([game, { rating: points, games, provisional }]) {
  const about = [t("rating.games", { count: games }), provisional && t("rating.provisional")];
  return figure(t(`table.${game}`), [number(points), h("p.muted.small.about", about.filter(Boolean).join(", "))]);
}
