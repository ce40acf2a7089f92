import { fullDay } from "../french/dates";
import { plural } from "../french/numbers";
import type { Today } from "../server/progress";
import { emblem, prelude } from "../solo/start-screen";
import { html } from "../ui/dom";
import { type Act, action } from "../ui/request-button";
import { figures } from "../ui/stats-row";
import { pastDays } from "./past-days";
import { streakFigure } from "./stats";

/** Before the attempt: nothing starts until the player knows that there is only one. */
export function invitation({ day, players, streak }: Today, start: Act): HTMLElement {
  const standing = figures(
    streakFigure(streak.current),
    [streak.best, "meilleure série"],
    [players, `${plural(players, "joueur")} aujourd’hui`],
  );
  return prelude(
    {
      art: emblem("DEFI/•DU•/JOUR/••••", "DEFI"),
      eyebrow: fullDay(day),
      title: "Une grille, un seul essai",
      text: "La même pour tout le monde, jusqu’à minuit à Paris. Tu as 90 secondes.",
    },
    html("div", { class: "panel" }, standing),
    action("button primary large", start, "Relever le défi"),
    html(
      "p",
      { class: "aside-note" },
      "Le chrono part aussitôt et ne s’arrête plus, même si tu quittes la page.",
    ),
    pastDays(),
  );
}
