import { count, ordinal } from "../french/numbers";
import { playersAbove } from "../game/standings";
import { featuredResult, headline } from "../results/header";
import type { ModeSummary } from "../results/layout";
import { ReplayApi } from "../server/replays";
import type { Reply } from "../server/reply";
import type { SettledRound } from "../server/rounds";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";
import { requestButton, type SendRequest } from "../ui/request-button";
import { isDay, playPage, replayPage, shareKeyInUrl } from "../ui/urls";
import { raceLine } from "./race-line";
import { raceStandings } from "./race-standings";

/** Adds to a race's results the rank that the player would have had, and each ghost's score. */
export async function summarizeRace(
  round: SettledRound,
  again?: SendRequest,
): Promise<Reply<ModeSummary>> {
  const reply = await new ReplayApi(round.round_id, shareKeyInUrl()).ghosts();
  if (!reply.ok) return reply;
  const [runner, source] = [featuredResult(round), round.ghosts_of ?? ""];
  if (!runner) return { ok: true, headline: headline(round), parts: [] };

  // The ghosts may be a sample, so ranks are computed among all the original players.
  const rankOf = (score: number) =>
    playersAbove(reply.scores, score) + (runner.score > score ? 1 : 0) + 1;
  const all = playersAbove(reply.scores, -1);
  const place = `${ordinal(rankOf(runner.score))} sur ${(all + 1).toLocaleString("fr")}`;
  const { rows, own } = raceStandings(reply.ghosts, runner, Infinity);
  const lines = rows.map((row) => {
    const [ranked, isPlayer] = [{ ...row, rank: rankOf(row.score) }, row === own];
    return html("li", {}, raceLine(ranked, rows, isPlayer, isPlayer && round.me !== null));
  });
  const sample = all > reply.ghosts.length ? `Une sélection parmi ${count(all, "joueur")}. ` : "";
  const remark = `${sample}Cette course ne compte dans aucun classement.`;
  const original = isDay(source) ? `/defi/${source}` : replayPage(source);
  return {
    ok: true,
    headline: round.me ? `Tu aurais fini ${place}` : `${runner.nickname} aurait fini ${place}`,
    parts: [
      panel("finish", "Face aux fantômes", html("ol", {}, ...lines), html("p", {}, remark)),
      html(
        "div",
        { class: "actions" },
        again
          ? requestButton("button primary", again, "Rejouer")
          : html("a", { class: "button primary", href: playPage(round) }, "Faire la course"),
        html("a", { class: "button", href: original }, "Manche d’origine"),
      ),
    ],
  };
}
