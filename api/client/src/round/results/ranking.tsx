import { useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { isPublic } from "../../game/modes";
import { playerPage } from "../../game/urls";
import { useRead } from "../../server/cache";
import type { Result } from "../../server/protocol";
import type { SettledRound } from "../../server/rounds";
import { aboutRound } from "../../site/facts";
import { Loaded } from "../../ui/notice";
import { Fold } from "../../ui/parts";
import { WordButton, WordChip } from "../meanings/word-chip";
import { StandingLine, type StandingProps } from "../players/names";
import { Ranked } from "../players/ranked";
import { WithFaceLink } from "./face-links";

/** Everyone who played a round. Those who sent no word have no place in it. */
export function RoundRanking({ round }: { round: SettledRound }) {
  const read = useRead("GET /rounds/{round_id}", aboutRound(round.round_id), { fresh: "told" });
  return (
    <Fold class="ranking" title="Classement" note={count(round.contestants, "joueur")}>
      <Ranked
        read={read}
        rowsOf={({ results }) => results?.filter(({ played }) => played) ?? []}
        me={round.me?.played ? round.me : null}
        report={isPublic(round) && { round_id: round.round_id }}
      >
        {(line) => (
          <WithFaceLink round={round} {...line}>
            <Row round={round} {...line} />
          </WithFaceLink>
        )}
      </Ranked>
    </Fold>
  );
}

/** A row unfolds to show that player's words and, in a public round, a link to their card. */
function Row({ round, ...line }: StandingProps<Result> & { round: SettledRound }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <StandingLine {...line} />
      </summary>
      {open && (
        <p class="chips">
          <Words round={round} result={line.row} />
        </p>
      )}
      {isPublic(round) && (
        <a class="more-link" href={playerPage(line.row.player_id)}>
          Voir sa fiche
        </a>
      )}
    </details>
  );
}

function Words({ round: { round_id }, result }: { round: SettledRound; result: Result }) {
  // The report that a crowd is sent leaves out the words of its first places.
  const isLeftOut = result.words.length === 0 && result.score > 0;
  const whole = useRead("GET /rounds/{round_id}", isLeftOut ? { round_id } : null, {
    fresh: "told",
  });
  const words = isLeftOut
    ? whole.data?.results?.find(({ player_id }) => player_id === result.player_id)?.words
    : result.words;
  return (
    <Loaded read={{ ...whole, data: words }} inline>
      {(found) =>
        found.length === 0
          ? "Aucun mot."
          : found.map((word) => (
              <WordButton word={word}>
                <WordChip word={word} />
              </WordButton>
            ))
      }
    </Loaded>
  );
}
