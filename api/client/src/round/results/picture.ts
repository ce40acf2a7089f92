import type { RoundReport } from "../../server/protocol";
import { readFile } from "../../ui/buttons";

/** A browser opens its share sheet only just after a tap, so a slow picture is left behind. */
const TIMEOUT_MS = 2000;

/** For a `ShareButton`: the picture of the reader's result, if they have one. It is drawn on the tap. */
export function ownPicture({ round_id, me }: RoundReport) {
  if (!me?.played) return undefined;
  return async () => {
    const reply = await readFile("GET /rounds/{round_id}/result.png", { round_id }, TIMEOUT_MS);
    return reply.ok ? new File([reply.file], "chasse-aux-mots.png", { type: "image/png" }) : null;
  };
}
