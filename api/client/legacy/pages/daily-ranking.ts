// The page `/defi/DAY`: one day's ranking and solution.
import "../site/every-page";

import { loadDayScreen } from "../daily/day-screen";
import { elementById, html } from "../ui/dom";
import { actionNotice, errorNotice } from "../ui/notice";

const screen = elementById("screen");
const day = await loadDayScreen(screen.dataset.day ?? "");
if (day.ok) {
  screen.replaceChildren(day.element);
} else if (["unknown_day", "bad_request"].includes(day.error.code)) {
  const today = html("a", { class: "button primary", href: "/defi" }, "Voir le défi du jour");
  screen.replaceChildren(actionNotice("HEIN", "Défi introuvable", day.error.message, today));
} else {
  screen.replaceChildren(errorNotice(day.error, () => location.reload()));
}
