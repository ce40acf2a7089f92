import { count, minutesAndSeconds } from "../french/numbers";
import type { Arena } from "../server/protocol";

export function whoIsThere({ online, bots }: Pick<Arena, "online" | "bots">): string {
  const present = [online && count(online, "joueur"), bots && count(bots, "robot")].filter(Boolean);
  return present.length ? `${present.join(" et ")} dans l’arène` : "Personne, à part les lièvres";
}

/** `now` is the server's time, and may be later than the reading of `arena`. */
export function whenIsTheRound(
  { paused, ends_at, next_round_at }: Pick<Arena, "paused" | "ends_at" | "next_round_at">,
  now: number,
): string {
  const until = (at: number) => minutesAndSeconds(Math.ceil((at - now) / 1000));
  if (ends_at !== null && now < ends_at) return `Manche en cours, encore ${until(ends_at)}`;
  if (paused) return "L’arène est en pause";
  if (next_round_at !== null && now < next_round_at)
    return `Prochaine manche dans ${until(next_round_at)}`;
  if (ends_at !== null) return "La manche vient de finir";
  return next_round_at === null ? "Ta manche part dès ton arrivée" : "La manche va commencer";
}
