import { useRef, useState } from "preact/hooks";

import { WeeksWordsOf } from "../../round/lists/weeks-words";
import { SwitchPlayerButton } from "../../round/players/nickname";
import { RoomSuspects } from "../../round/players/suspects";
import { Results } from "../../round/results/results";
import { TeamReport } from "../../round/teams/team-report";
import { useMe } from "../../site/signed-in";
import { useAfter } from "../../ui/hooks";
import { Notice } from "../../ui/notice";
import { CalendarNotice } from "./club/calendar-panel";
import { NextStart, useStartsByItself } from "./club/next-start";
import { useRoom } from "./in-room";
import { CeremonyPanel, OwnTotal, useFinalStandings } from "./match/ceremony";
import { hasAllItsRounds, labelOfRound } from "./match/wording";
import { OwnTeamTotal } from "./teams/own-team-total";

/** A round's close may be heard this long before the room says that its big screen is counting. */
const REVEAL_NEWS_MS = 3000;

/**
 * A round's results inside the room's page, so that the player is there for the next round. While
 * the big screen counts that round, they wait behind a button.
 */
export function RoomResults({ roundId, back }: { roundId: string; back: () => void }) {
  const { room, me, isHost, session } = useRoom();
  const guest = useMe();
  const isLatest = room.round_ids.at(-1) === roundId;
  const last = session.last.value?.round_id === roundId ? session.last.value : null;
  const isCounted = isLatest && room.revealing;
  const [expectsCount, setExpectsCount] = useState(!!last?.seen);
  useAfter(isCounted ? 0 : REVEAL_NEWS_MS, () => setExpectsCount(false));
  const [peeks, setPeeks] = useState(false);
  // Once the player has the results, they are never taken away.
  const shown = useRef(false);
  shown.current ||= peeks || !(isCounted || (expectsCount && room.on_screen));
  const byItself = useStartsByItself();
  const isOwnTurn = room.stand_in_id === me.player_id && !hasAllItsRounds(room);
  return (
    <div class="break room-results">
      <div class="next-round">
        {byItself ? (
          <NextStart />
        ) : (
          <p role="status">
            {isOwnTurn ? "À toi de lancer la suite" : labelOfRound(roundId, room)}
          </p>
        )}
        <button type="button" onClick={back}>
          Retour au salon
        </button>
      </div>
      {shown.current ? (
        <>
          {isLatest && !room.revealing && room.match_length !== null && <MatchNews />}
          <Results roundId={roundId} closed={last?.closed ?? null}>
            {(round) => (
              <TeamReport round={round} details={<SwitchPlayerButton me={guest} />}>
                {isHost && <RoomSuspects round_id={roundId} />}
                <WeeksWordsOf round={round} />
              </TeamReport>
            )}
          </Results>
        </>
      ) : (
        <Notice
          dice="CHUT"
          title="Regarde le grand écran !"
          text="Le décompte s’y joue mot à mot. Tes résultats t’attendent ici."
        >
          <button type="button" class="button" onClick={() => setPeeks(true)}>
            Voir mes résultats
          </button>
        </Notice>
      )}
    </div>
  );
}

function MatchNews() {
  const finished = useFinalStandings();
  return (
    <div class="match-news">
      <CalendarNotice />
      {!finished && <OwnTeamTotal />}
      {finished ? <CeremonyPanel match={finished} /> : <OwnTotal title="Au général : " />}
      {finished && <h2 class="last-round">Et dans la dernière manche…</h2>}
    </div>
  );
}
