import { useMemo } from "preact/hooks";

import { count, minutesAndSeconds } from "../../game/french/numbers";
import { HareFace } from "../../round/hares/hare";
import { TournamentLine } from "../../round/tournament/announcements";
import { useRead } from "../../server/cache";
import { Clock } from "../../server/clock";
import type { Arena } from "../../server/protocol";
import { classes, useSampled } from "../../ui/hooks";
import { Slot } from "../../ui/outside";

const POLL_MS = 5000;
/** An older reading, as after a lost request or in a tab that was hidden, may no longer be true. */
const FRESH_MS = 3 * POLL_MS;

/** Who is in the arena and when its round starts, or nothing if that is not known. */
export function ArenaStatus() {
  const arena = useRead("GET /arena", {}, { fresh: "told", every: POLL_MS }).data;
  const clock = useMemo(() => new Clock(arena?.server_time), [arena]);
  const when = useSampled(
    () =>
      arena && clock.now() - arena.server_time <= FRESH_MS && whenIsTheRound(arena, clock.now()),
  );
  if (!arena || !when) return null;
  return (
    <>
      <Slot id="tournament">
        {arena.tournament && <TournamentLine of={arena.tournament} now={arena.server_time} />}
      </Slot>
      <p class={classes(arena.online > 0 && "live")}>
        <span class="hare-trio">
          <HareFace name="Pompon" />
          <HareFace name="Fanfan" />
          <HareFace name="Biscotte" />
        </span>
        <b>{whoIsThere(arena)}</b> <span role="timer">{when}</span>
      </p>
    </>
  );
}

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
