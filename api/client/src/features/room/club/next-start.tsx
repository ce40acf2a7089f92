// The wait for a round that starts by itself.
import { minutesAndSeconds } from "../../../game/french/numbers";
import { roundLabel } from "../../../round/match/wording";
import type { Room } from "../../../server/protocol";
import { useLive } from "../../../site/live";
import { useSampled, useSecondsLeft } from "../../../ui/hooks";
import { useRoom } from "../in-room";
import { hasAllItsRounds } from "../match/wording";

/** A scheduled match is counted down to for this long. */
const NEAR_MS = 30 * 60_000;

/** Whether a scheduled match is under way, with a round to come. */
export const isRunningByItself = (room: Room) => room.calendar.running && !hasAllItsRounds(room);

/** Whether the next round starts by itself, and soon: in a scheduled match, or just before one. */
export function useStartsByItself(): boolean {
  const { room } = useRoom();
  const { clock } = useLive();
  const { starts_at } = room.calendar;
  const isNear = useSampled(
    () => starts_at !== null && starts_at - clock.now() < NEAR_MS,
    starts_at && 1000,
  );
  return isNear || isRunningByItself(room);
}

/**
 * Whether members are arriving for a scheduled match. The last one's results then give way to who
 * is here, unless this page has just seen them come in.
 */
export function useIsGathering(): boolean {
  const { room, session } = useRoom();
  const isBusy = room.calendar.running || room.revealing || !!session.current.play.value;
  return useStartsByItself() && !isBusy && !session.last.value?.seen;
}

/** For a room of which `useStartsByItself` is true. */
export function NextStart() {
  const { room } = useRoom();
  const { starts_at, next_round_at } = room.calendar;
  const isBreak = isRunningByItself(room);
  const what = isBreak ? roundLabel(room.match_rounds + 1, room.match_length) : "Début du match";
  const seconds = useSecondsLeft(isBreak ? next_round_at : starts_at, useLive().clock);
  const when = () => {
    if (isBreak && room.revealing) return "après le décompte";
    return seconds ? (
      <>
        dans <b>{minutesAndSeconds(seconds)}</b>
      </>
    ) : (
      "dans un instant"
    );
  };
  return (
    <p class="next-start" role="timer">
      {what} {when()}
    </p>
  );
}
