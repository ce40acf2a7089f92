import { concludeDaily } from "../daily/results-summary";
import { concludeRace } from "../ghosts/results-summary";
import { concludeLevel } from "../journey/results-summary";
import { type Conclude, plainly, Report } from "../results/results-screen";
import { html, slot } from "../ui/dom";
import { playPage } from "../ui/urls";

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
