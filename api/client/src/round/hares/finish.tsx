import { plural } from "../../game/french/numbers";
import { sortedBy } from "../../game/sorted";
import { useRead } from "../../server/cache";
import type { Hare, Result } from "../../server/protocol";
import { isCrowded, type SettledRound } from "../../server/rounds";
import { Spoken } from "../../ui/parts";
import { Avatar } from "../players/names";
import { facing } from "../results/face-links";
import { ShortcutChip } from "../results/word-review";
import { HareBadge, HareFace } from "./hare";
import { haresAround } from "./rivals";
import { hareVerdict, wordsToCatchUp } from "./verdict";

/** Any more words are counted, since a long list would encourage nobody. */
const MAX_WORDS = 6;

/** Where a player finished among the hares, and the words that would have caught the next one. */
export function HareFinish({ round, me }: { round: SettledRound; me: Result }) {
  const { round_id, hares, solution_open } = round;
  const about = solution_open && !isCrowded(round) ? { round_id } : null;
  const { data } = useRead("GET /rounds/{round_id}/hares", about, { fresh: "fixed" });
  const { sentence, toCatch } = hareVerdict(hares, me.score);
  const theirs = data?.hares.find(({ name }) => name === toCatch?.name)?.words ?? [];
  const words = wordsToCatchUp(theirs, me.words, toCatch?.gap ?? 0);
  const more = words.length - MAX_WORDS;
  return (
    <section class="panel hare-finish" aria-label="Face aux lièvres">
      <ol>
        {sortedBy([...haresAround(hares, me.score), me], ({ score }) => score).map((who) =>
          runner(who, round),
        )}
      </ol>
      <p>{sentence}</p>
      {words.length > 0 && (
        <p class="chips">
          <span>{more > 0 ? "Pour combler l’écart :" : "Il suffisait de :"}</span>
          {words.slice(0, MAX_WORDS).map((word) => (
            <ShortcutChip word={word} />
          ))}
          {more > 0 && (
            <span>
              et {more} {plural(more, "autre")}
            </span>
          )}
        </p>
      )}
    </section>
  );
}

function runner(who: Hare | Result, round: SettledRound) {
  const score = (
    <b>
      {who.score}
      <Spoken>{plural(who.score, "point")}</Spoken>
    </b>
  );
  return "curve" in who ? (
    <li>
      <HareFace name={who.name} />
      {score}
      <span>
        {round.solution_open ? (
          <a href={facing(round, who.name)} aria-label={`Face à face avec ${who.name}`}>
            {who.name}
          </a>
        ) : (
          who.name
        )}
      </span>
      <HareBadge />
    </li>
  ) : (
    <li class="you">
      <Avatar of={who} />
      {score}
      <span>Toi</span>
    </li>
  );
}
