// Which of a running round's players need their host.
import { count } from "../french/numbers";
import { byName } from "../game/standings";
import type { Member, Progress } from "../server/protocol";

/** With no word for this long, a player is taken to be stuck. */
const STUCK_AFTER_MS = 30_000;
const ORDER = ["offline", "stuck", "fine"] as const;

export interface Watched extends Member {
  readonly state: (typeof ORDER)[number];
  readonly words: number;
}

/** Those who are offline, then those who are stuck, then the others, each by name. */
export function byNeed(
  players: readonly Member[],
  progress: Pick<Progress, "players" | "server_time">,
  startsAt: number,
): Watched[] {
  const activities = new Map(progress.players.map((each) => [each.player_id, each]));
  return byName(players)
    .map((player): Watched => {
      const activity = activities.get(player.player_id);
      const isStuck = progress.server_time - (activity?.last_word_at ?? startsAt) >= STUCK_AFTER_MS;
      const state = !player.present ? "offline" : isStuck ? "stuck" : "fine";
      return { ...player, state, words: activity?.words ?? 0 };
    })
    .sort((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
}

/** « 2 hors ligne · 3 en panne de mots » */
export function needsSummary(watched: readonly Watched[]): string {
  const [offline = 0, stuck = 0] = ORDER.map(
    (state) => watched.filter((player) => player.state === state).length,
  );
  const needs = [offline > 0 && `${offline} hors ligne`, stuck > 0 && `${stuck} en panne de mots`];
  return needs.filter(Boolean).join(" · ") || `${count(watched.length, "joueur")}, tout va bien`;
}
