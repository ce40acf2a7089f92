import { roundLength } from "../french/round-length";
import { homeworkNote } from "../homework/challenge-note";
import { pupilForm, type StartAs } from "../homework/pupil";
import { avatar, isolatedName } from "../players/avatar-and-name";
import type { Guest } from "../server/guest";
import type { Challenge } from "../server/protocol";
import { startScreen } from "../solo/start-screen";
import { html } from "../ui/dom";
import { icon } from "../ui/icons";
import { requestButton } from "../ui/request-button";
import { inviteButton, openUntil, signature } from "./invitation";
import { challengeRanking } from "./ranking-panel";

/** What a link opens on. It may be someone's first sight of the game, so it says how to play. */
export function challengeStartScreen(challenge: Challenge, me: Guest, start: StartAs): HTMLElement {
  const { creator, ranking, name } = challenge;
  const isOwn = creator.player_id === me.player_id;
  const opponent = isOwn ? { ...me, player_id: "", nickname: "" } : me;
  const isHomework = challenge.asked_count > 0;
  const label = isOwn ? "Jouer ma grille" : "Relever le défi";
  const play = requestButton("button primary large", () => start(), label);
  return startScreen(
    {
      art: html("div", { class: "duel" }, avatar(creator), icon("bolt"), avatar(opponent)),
      eyebrow: name ?? "Grille partagée",
      title: isOwn ? "Ta grille t’attend" : `${isolatedName(creator)} te défie !`,
      text: `Seize lettres, ${roundLength()}. Relie des lettres voisines pour former des mots : les plus longs rapportent gros.`,
    },
    homeworkNote(challenge, me.player_id),
    ...(isHomework && !isOwn ? [pupilForm(me, start)] : [play, !isHomework && signature(me)]),
    isOwn && inviteButton(challenge, "Envoyer le lien", "button"),
    ranking.length > 0 && challengeRanking(challenge),
    openUntil(challenge),
  );
}
