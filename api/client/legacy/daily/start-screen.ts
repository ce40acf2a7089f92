import { fullDay } from "../french/dates";
import { plural } from "../french/numbers";
import { roundLength } from "../french/round-length";
import type { Today } from "../server/protocol";
import { decorativeBoard, startScreen } from "../solo/start-screen";
import { html } from "../ui/dom";
import { requestButton, type SendRequest } from "../ui/request-button";
import { statsRow } from "../ui/stats-row";
import { pastDays } from "./past-days";
import { streakStat } from "./stats";

/** Warns the player that there is only one attempt, and offers to start it. */
export function dailyStartScreen({ day, players, streak }: Today, start: SendRequest): HTMLElement {
  const stats = statsRow(
    streakStat(streak.current),
    [streak.best, "meilleure série"],
    [players, `${plural(players, "joueur")} aujourd’hui`],
  );
  return startScreen(
    {
      art: decorativeBoard("DEFI/•DU•/JOUR/••••", "DEFI"),
      eyebrow: fullDay(day),
      title: "Une grille, un seul essai",
      text: `La même pour tout le monde, jusqu’à minuit à Paris. Tu as ${roundLength()}.`,
    },
    html("div", { class: "panel" }, stats),
    requestButton("button primary large", start, "Relever le défi"),
    html(
      "p",
      { class: "aside-note" },
      "Le chrono part aussitôt et ne s’arrête plus, même si tu quittes la page.",
    ),
    pastDays(),
  );
}
