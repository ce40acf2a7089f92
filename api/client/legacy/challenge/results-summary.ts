import { handedInNote } from "../homework/challenge-note";
import { playedBy } from "../homework/pupil";
import { headline } from "../results/header";
import type { ModeSummary } from "../results/layout";
import { readChallenge, readComparison } from "../server/challenges";
import type { Guest } from "../server/guest";
import type { Challenge } from "../server/protocol";
import type { Reply } from "../server/reply";
import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { weeksWordsOf } from "../weeks-words/recap";
import { challengeButton, rematchButton } from "./challenge-button";
import { comparisonPanel } from "./comparison-panel";
import { inviteButton, openUntil, signature } from "./invitation";
import { challengeRanking } from "./ranking-panel";
import { markAnswersSeen } from "./seen-answers";
import { challengeHeadline } from "./wording";

const REMATCH_IS_OPEN = "La revanche est lancée, sur la même grille pour tout le monde.";

/**
 * Adds to an attempt's results the link to send and, once friends have played, how they did. With
 * `guest`, the player can first take a nickname that their friends will know.
 */
export async function summarizeChallenge(
  round: SettledRound,
  guest?: Guest,
): Promise<Reply<ModeSummary>> {
  const code = round.challenge ?? "";
  const challenge = await readChallenge(code);
  if (!challenge.ok) return challenge;
  markAnswersSeen(challenge);
  const whose = guest && round.me ? [playedBy(guest, round.me.nickname)] : [];
  const isHomework = challenge.asked_count > 0;
  if (isHomework && (challenge.is_teacher || !challenge.words_open))
    return { ok: true, headline: headline(round), parts: [...whose, handedInNote(challenge)] };
  const [comparison, weeksWords] = await Promise.all([readComparison(code), weeksWordsOf(round)]);
  if (!comparison.ok) return comparison;

  const canInvite = !challenge.over && !challenge.full;
  const verdict = challengeHeadline(challenge);
  if (verdict === null && canInvite && !challenge.rematch)
    return {
      ok: true,
      headline: headline(round),
      parts: [...whose, firstInvitation(challenge, guest)],
      details: [challengeButton("button", "Défier sur une autre grille")],
    };
  const actions = html(
    "div",
    { class: "actions" },
    isHomework ? challengeButton("button primary") : rematchButton(code),
    canInvite && inviteButton(challenge, "Inviter", "button"),
  );
  const rematchNote = challenge.rematch
    ? [html("p", { class: "aside-note" }, REMATCH_IS_OPEN)]
    : [];
  return {
    ok: true,
    headline: verdict ?? headline(round),
    parts: [...whose, ...weeksWords, challengeRanking(challenge), ...rematchNote, actions],
    details: [comparisonPanel(comparison, round.me?.player_id ?? null), openUntil(challenge)],
  };
}

function firstInvitation(challenge: Challenge, guest?: Guest): HTMLElement {
  return html(
    "section",
    { class: "panel first-invitation" },
    html("p", {}, "Qui fera mieux ? Tes amis joueront la même grille, contre ton fantôme."),
    inviteButton(challenge, "Envoyer le lien", "button primary large"),
    !!guest && challenge.asked_count === 0 && signature(guest),
    openUntil(challenge),
  );
}
