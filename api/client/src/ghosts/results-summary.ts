import { count, ordinal } from "../french/numbers";
import { playersAbove } from "../game/standings";
import { headline, hero } from "../results/header";
import type { Conclusion } from "../results/layout";
import type { SettledRound } from "../server/protocol";
import { Archive } from "../server/replays";
import type { Reply } from "../server/reply";
import { html } from "../ui/dom";
import { panel } from "../ui/panel";
import { type Act, action } from "../ui/request-button";
import { isDay, keyInAddress, playPage, replayPage } from "../ui/urls";
import { runnerLine } from "./race-line";
import { field } from "./race-standings";

/** Where the runner would have stood among all who played then, and how each ghost did. */
export async function concludeRace(round: SettledRound, again?: Act): Promise<Reply<Conclusion>> {
  const reply = await new Archive(round.round_id, keyInAddress()).ghosts();
  if (!reply.ok) return reply;
  const [runner, source] = [hero(round), round.ghosts_of ?? ""];
  if (!runner) return { ok: true, headline: headline(round), parts: [] };

  // The ghosts may be a few of many, and are ranked among all.
  const rankOf = (score: number) =>
    playersAbove(reply.scores, score) + (runner.score > score ? 1 : 0) + 1;
  const all = playersAbove(reply.scores, -1);
  const place = `${ordinal(rankOf(runner.score))} sur ${(all + 1).toLocaleString("fr")}`;
  const { rows, own } = field(reply.ghosts, runner, Infinity);
  const lines = rows.map((row) => {
    const [ranked, alive] = [{ ...row, rank: rankOf(row.score) }, row === own];
    return html("li", {}, runnerLine(ranked, rows, alive, alive && round.me !== null));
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
          ? action("button primary", again, "Rejouer")
          : html("a", { class: "button primary", href: playPage(round) }, "Faire la course"),
        html("a", { class: "button", href: original }, "Manche d’origine"),
      ),
    ],
  };
}
