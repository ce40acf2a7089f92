import { count, ordinal } from "../french/numbers";
import { playersAbove } from "../game/standings";
import { nameAsText } from "../players/avatar-and-name";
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

  const { rows, own } = raceStandings(reply, runner, Infinity);
  const all = playersAbove(reply.scores, -1);
  const place = `${ordinal(own.rank)} sur ${(all + 1).toLocaleString("fr")}`;
  const lines = rows.map((row) =>
    html("li", {}, raceLine(row, rows, row === own, row === own && round.me !== null)),
  );
  const shown = reply.ghosts.filter(({ player_id }) => player_id !== runner.player_id).length;
  const sample = all > shown ? `Une sélection parmi ${count(all, "joueur")}. ` : "";
  const remark = `${sample}Cette course ne compte dans aucun classement.`;
  const original = isDay(source) ? `/defi/${source}` : replayPage(source);
  return {
    ok: true,
    headline: round.me ? `Tu aurais fini ${place}` : `${nameAsText(runner)} aurait fini ${place}`,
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
