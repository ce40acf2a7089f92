import { dayAndMonth } from "../french/dates";
import { startScreen } from "../solo/start-screen";
import { html } from "../ui/dom";
import { actionNotice } from "../ui/notice";
import { requestButton, type SendRequest } from "../ui/request-button";
import { isDay } from "../ui/urls";

const HUES = [200, 80, 330];

/** The screen before a race against the players of a round or of a day. */
export function raceStartScreen(source: string, start: SendRequest): HTMLElement {
  const ghosts = HUES.map((hue) => {
    const ghost = html("span", { class: "avatar" });
    ghost.style.setProperty("--hue", String(hue));
    return ghost;
  });
  return startScreen(
    {
      art: html("div", { class: "ghost ghost-trio", "aria-hidden": "true" }, ...ghosts),
      eyebrow: isDay(source) ? `Défi du ${dayAndMonth(source)}` : "Une manche de l’arène",
      title: "Course fantôme",
      text: "Même grille, même chrono : les scores des joueurs d’alors remontent sous tes yeux, mot après mot. La course ne compte dans aucun classement.",
    },
    requestButton("button primary large", start, "Lancer la course"),
  );
}

export function nobodyToRace(): HTMLElement {
  return actionNotice(
    "BOUH",
    "Pas de fantôme par ici",
    "Une course se lance depuis les résultats d’une manche de l’arène, ou depuis un défi passé.",
    html("a", { class: "button primary", href: "/arene" }, "Jouer dans l’arène"),
  );
}
