// Lists of other players, and the buttons that act on one.

import { request } from "../api/client.js";
import { t } from "../texts/index.js";
import { h } from "../ui/dom.js";
import { busy, confirmFirst, toast } from "../ui/feedback.js";
import { paged, userName } from "../ui/parts.js";

/** A page whose results each have a `user`. Each gets its `buttons`, and its `details` below. */
export function people(page, buttons, details = () => null) {
  const lines = h("ul.lines.people");
  const line = (one) => h("li", h("span.who", userName(one.user)), h("div.row", buttons(one)), details(one));
  return [lines, paged(lines, page, line)];
}

export const personButton = (action, { id, username: name }, run) =>
  h(
    "button.quiet",
    { "aria-label": t(`friends.${action}_name`, { name }), "data-key": `${action}-${id}`, onclick: busy(run) },
    t(`friends.${action}`),
  );

export function blockButton(user, then) {
  async function block() {
    const title = t("friends.block_name", { name: user.username });
    if (!(await confirmFirst({ title, text: t("friends.block_text"), yes: t("friends.block") }))) return;
    await request("PUT", `/me/blocks/${user.id}`);
    toast(t("friends.is_blocked", { name: user.username }));
    then();
  }
  return personButton("block", user, block);
}
