import { concludeDaily } from "../daily/conclusion";
import { concludeRace } from "../ghosts/conclusion";
import { concludeLevel } from "../journey/conclusion";
import { type Conclude, plainly, Report } from "../results/report";
import { playPage } from "../ui/addresses";
import { html, slot } from "../ui/dom";

const conclude: Conclude = (round, until) => {
  const { me, mode, room } = round;
  if (me && mode === "daily") return concludeDaily(round, until);
  if (me && mode === "journey") return concludeLevel()(round, until);
  if (mode === "ghost") return concludeRace(round);
  const label = room ? "Retour au salon" : me ? "Jouer une autre grille" : "À toi de jouer";
  return plainly(round, html("a", { class: "button primary", href: playPage(round) }, label));
};

const screen = slot("screen");
const report = new Report(screen.dataset.roundId ?? "", new AbortController().signal, { conclude });
screen.replaceChildren(report.element);
