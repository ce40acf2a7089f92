// A server that runs solo rounds, for the tests of each mode.
import type { Round } from "../src/server/protocol";
import type { Answers } from "./page";
import { ANA, report, result, round, snapshot, word } from "./samples";

/** It starts, joins and ends one round, in which Ana has found nothing. `open` has begun already. */
export function soloAnswers(fields: Partial<Round>, { open = false } = {}): Answers {
  const own = round(fields);
  return {
    "GET /me/open-rounds": { rounds: open ? [own] : [] },
    "POST /rounds": own,
    "round.join": snapshot({ round: own }),
    "POST /rounds/{round_id}/finish": own,
    "GET /rounds/{round_id}": report([result(ANA, 1, [])], { ...own, state: "settled" }),
    "GET /rounds/{round_id}/solution": { words: [word("lune")] },
  };
}

/** An answer that comes only once it is released. */
export function held<T>(answer: T) {
  let release = (): void => undefined;
  const given = new Promise<T>((resolve) => (release = () => resolve(answer)));
  return { answer: () => given, release };
}
