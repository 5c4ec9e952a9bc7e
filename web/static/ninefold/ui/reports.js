// Reporting another player to the staff.

import { currentUser, post } from "../api/client.js";
import { t } from "../texts/index.js";
import { h, set } from "./dom.js";
import { showDialog, toast } from "./feedback.js";
import { field, form } from "./forms.js";
import { iconButton, userName } from "./parts.js";

const REASONS = ["name", "cheating", "other"];

/** A flag to stand beside a name. There is none for oneself, for a computer, or while signed out. */
export function reportButton(user) {
  if (!user || !currentUser() || user.id === currentUser().id) return null;
  const label = t("report.title", { name: user.username });
  return set(iconButton("flag", label, () => ask(user, label), `report-${user.id}`), { class: "round report" });
}

/** The other people at a table, each with their flag. */
export function reportRow({ seats, my_seat }) {
  const others = seats.filter(({ seat, user }) => user && seat !== my_seat);
  const offer = ({ user }) => h("span.who", userName(user), reportButton(user));
  return others.length > 0 && h("p.reports.muted.small", t("report.at_table"), others.map(offer));
}

function ask(user, title) {
  async function send({ reason, text }) {
    await post("/reports", { user_id: user.id, reason, text });
    dialog.close();
    toast(t("report.sent"));
  }
  const choice = (value) =>
    h("label.check-box", h("input", { type: "radio", name: "reason", value, required: true }), t(`report.${value}`));
  const dialog = showDialog(
    title,
    form(
      t("report.send"),
      send,
      h("div.stack", { role: "radiogroup", "aria-label": t("report.reason") }, REASONS.map(choice)),
      field(t("report.text"), { name: "text", maxlength: 1000, required: false }, t("report.private")),
    ),
    h("button.button", { onclick: () => dialog.close() }, t("cancel")),
  );
}
