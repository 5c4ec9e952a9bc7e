// Inviting friends to a waiting table, and the invitations that the player has got.

import { get, getAtLeast, ignoreApiError, post, request } from "../api/client.js";
import { ANY_VARIANT } from "../api/variants.js";
import { keepFresh } from "../refresh.js";
import { otherVariant } from "../sudoku/variants.js";
import { dotted, t } from "../texts/index.js";
import { fill, h, set } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { card, iconButton, levelName, shownCount } from "../ui/parts.js";
import { people } from "./people.js";
import { reworded } from "./refusals.js";
import { isTaken } from "./seats.js";

const REFRESH_MS = 5000;

/** Hidden while `load(content)` resolves to nothing. Its screen works without it. */
function optionalCard(title, load, signal, pace) {
  const content = h("div");
  const element = set(card(title, content), { hidden: true });
  const draw = async () => set(element, { hidden: !fill(content, await load(content)).hasChildNodes() });
  const started = keepFresh(draw, { signal, everyMs: REFRESH_MS, ...pace }).catch(ignoreApiError);
  return { element, refresh: async () => (await started)?.() };
}

/** `{element, refresh}`. It offers nobody who sits at the table, and nobody at a full one. */
export function inviteCard(live, signal) {
  const path = `${live.path}/invitations`;
  const invitable = optionalCard(t("friends.yours"), load, signal);

  async function load(content) {
    if (live.table.seats.every(isTaken)) return null;
    const friends = await getAtLeast(shownCount(content), "/me/friends", { limit: 10 });
    if (!friends.results.length) return null;
    const invited = (await getAtLeast(Infinity, path, { limit: 100 })).results.map(({ recipient }) => recipient.id);
    return people(friends, ({ user }) => {
      if (live.table.seats.some((seat) => seat.user?.id === user.id)) return h("span.muted", t("invite.seated"));
      return invited.includes(user.id) ? h("span.muted", { role: "status" }, t("invite.sent")) : button(user);
    });
  }

  function button({ id, username: name }) {
    async function send() {
      await post(path, { user_id: id }).catch((error) => {
        if (error.code === "removed_from_table") error.code = "friend_removed";
        throw reworded(error);
      });
      await invitable.refresh();
    }
    const attributes = { "aria-label": t("invite.send_name", { name }), "data-key": id, onclick: busy(send) };
    return h("button.button", attributes, t("invite.send"));
  }

  return invitable;
}

/** `pace` holds options of `keepFresh`. */
export function invitationsCard(signal, pace) {
  const { element, refresh } = optionalCard(t("invitations"), load, signal, pace);

  async function load() {
    const { results } = await get("/me/invitations", { ...ANY_VARIANT, limit: 10 });
    return results.length > 0 && h("ul.lines", results.map((one) => line(one, refresh)));
  }

  return element;
}

function line({ id, code, game, variant, level, sender }, refresh) {
  const name = sender.username;
  const unlessGone = (error) => error.status === 404 || Promise.reject(error);
  const decline = busy(() => request("DELETE", `/me/invitations/${id}`).catch(unlessGone).then(refresh));
  const about = dotted(t(`table.${game}`), otherVariant({ variant }), level && levelName(level));
  return h(
    "li",
    { "data-key": id },
    h("div.grow", h("strong.name", t("invitation.from", { name })), h("p.muted.small", about)),
    h("a.button.primary", { href: `#/join/${code}` }, t("table.join")),
    iconButton("close", t("invitation.decline", { name }), decline),
  );
}
