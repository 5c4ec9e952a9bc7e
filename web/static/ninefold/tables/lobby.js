// A waiting table: the invitation, the seats, and the host's buttons.

import { primer } from "../dominoes/panels.js";
import { redirect } from "../router.js";
import { ruleSetNote } from "../sudoku/rule-sets.js";
import { otherVariant } from "../sudoku/variants.js";
import { list, t } from "../texts/index.js";
import { fill, h } from "../ui/dom.js";
import { busy } from "../ui/feedback.js";
import { icon } from "../ui/icons.js";
import { card, iconButton, levelTitle } from "../ui/parts.js";
import { reportButton } from "../ui/reports.js";
import { codeAndLink } from "../ui/share.js";
import { inviteCard } from "./invitations.js";
import { isTaken, seatLabel, seatName } from "./seats.js";

const STRENGTHS = ["easy", "medium", "hard"];

export function mountLobby(root, live, signal) {
  const { game, level, code } = live.table;
  const seats = h("ul.lines.seats");
  const footer = h("div.stack");
  const leave = busy(() => live.leave().then(() => redirect("/tables")));
  const start = busy(() => live.send("POST", "/start"));
  const invite = inviteCard(live, signal);
  let drawn = live.table.version;

  fill(
    root,
    h("h1", t(`table.${game}`)),
    h(
      "p.muted",
      otherVariant(live.table) && `${otherVariant(live.table)} · `,
      level && `${levelTitle(level)}. `,
      `${t(`home.${game}`)} ${t("table.unrated")} `,
      h("a", { href: game === "dominoes" ? "#/rules/dominoes" : "#/rules" }, t("nav.rules")),
    ),
    ruleSetNote(live.table, "p.name"),
    card(t("table.seats"), seats, footer),
    invite.element,
    h("section.card.invitation", h("h2", t("table.invite")), codeAndLink(code, t("table.link"), `/join/${code}`)),
    game === "dominoes" && primer(live.table, true),
  );

  function seatLine(seat, mayArrange, isNextFree) {
    if (isTaken(seat)) {
      const free = busy(() => live.send("DELETE", `/seats/${seat.seat}`));
      const { host_seat, my_seat } = live.table;
      const notes = [seat.seat === host_seat && t("table.host"), !seat.present && t("table.absent")].filter(Boolean);
      const remove = iconButton("close", t("table.remove", { name: seatName(seat) }), free, `remove-${seat.seat}`);
      return h(
        seat.present ? "li" : "li.absent",
        seatLabel(live.table, seat),
        notes.length > 0 && h("span.muted.small", notes.join(" · ")),
        reportButton(seat.user),
        mayArrange && seat.seat !== my_seat && remove,
      );
    }
    const add = (strength) =>
      h(
        "button.button",
        { "aria-label": t(`computer.${strength}`), onclick: busy(() => live.send("POST", "/computers", { strength })) },
        t(`strength.${strength}`),
      );
    const computers = h("div.actions", icon("computer"), h("span.small", t("table.computer")), STRENGTHS.map(add));
    return h("li", h("span.free.muted", t("table.free")), mayArrange && isNextFree && computers);
  }

  return function draw() {
    const { table } = live;
    if (table.version !== drawn) invite.refresh();
    drawn = table.version;
    const mayArrange = table.my_seat === table.host_seat || !table.seats[table.host_seat].present;
    const enough = table.seats.filter(({ present }) => present).length > 1;
    const nextFree = table.seats.find((seat) => !isTaken(seat));
    fill(
      seats,
      table.seats.map((seat) => seatLine(seat, mayArrange, seat === nextFree)),
    );
    fill(
      footer,
      h("p.muted.name", { role: "status" }, mayArrange ? advice(table, enough) : t("table.wait_for_host")),
      h(
        "div.actions",
        mayArrange &&
          h("button.button.primary.grow", { disabled: !enough, "data-key": "start", onclick: start }, t("table.start")),
        h("button.button", { "data-key": "leave", onclick: leave }, t("table.leave")),
      ),
    );
  };
}

function advice({ seats }, enough) {
  const absent = seats.filter((seat) => isTaken(seat) && !seat.present).map(seatName);
  if (!absent.length) return t(enough ? "table.ready" : "error.not_enough_players");
  return t(enough ? "table.start_without" : "table.wait_for", { names: list(absent) });
}
