// The page `/joueur/ID`: what anyone may see of a player.
import "../site/every-page";

import { challengeButton } from "../challenge/challenge-button";
import { avatar, name } from "../players/avatar-and-name";
import { ratingPanel } from "../ratings/rating-panel";
import { readPlayerCard } from "../server/progress";
import type { PlayerCard } from "../server/protocol";
import { elementById, html } from "../ui/dom";
import { actionNotice, errorNotice } from "../ui/notice";

const rankingLink = (kind: string) =>
  html("a", { class: kind, href: "/classement/cote" }, "Voir le classement");

function card(player: PlayerCard): HTMLElement {
  const whyNone = player.bot
    ? "Ce joueur est un programme : il n’a pas de cote, et ne compte dans aucun classement."
    : "Pas encore de cote : elle vient avec la première manche dans l’arène.";
  return html(
    "div",
    { class: "sheet player-card" },
    html("header", {}, avatar(player), html("h2", {}, name(player))),
    ratingPanel(player, "Cote", whyNone),
    html("div", { class: "actions" }, challengeButton("button primary"), rankingLink("button")),
  );
}

const screen = elementById("screen");
const player = await readPlayerCard(screen.dataset.playerId ?? "");
if (player.ok) screen.replaceChildren(card(player));
else if (player.error.code === "unknown_player") {
  const why = "Le lien est peut-être incomplet, ou ce profil a été effacé.";
  screen.replaceChildren(
    actionNotice("QUI", "Joueur introuvable", why, rankingLink("button primary")),
  );
} else screen.replaceChildren(errorNotice(player.error, () => location.reload()));
