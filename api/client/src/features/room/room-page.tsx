// A member's page in a room: the lobby, a round, its results, and the lobby again.
import { useLayoutEffect, useState } from "preact/hooks";

import { Checklist } from "../../round/lists/weeks-words";
import { LastResultsLink } from "../../round/results/last-results-link";
import { StoredText } from "../../server/stored-text";
import { useLive } from "../../site/live";
import { Dialog, DialogButton } from "../../ui/dialog";
import { useEvent } from "../../ui/hooks";
import { Slot, useRootClass } from "../../ui/outside";
import { HostScreen } from "./hosting/progress";
import { InRoom, useRoom } from "./in-room";
import { Lobby } from "./lobby";
import { labelOfRound } from "./match/wording";
import { MembersPanel } from "./members-panel";
import { RoomResults } from "./room-results";
import { RoomPlayScreen } from "./teams/team-play";

/** The round whose results are open, so that a reload shows them again. */
const openResults = new StoredText("sessionStorage", "chasse.room.reading");

export function RoomPage({ code }: { code: string }) {
  const { connection } = useLive();
  // A locked phone does not close its socket, and would count as present until its heartbeat failed.
  useEvent(document, "visibilitychange", () => {
    if (!matchMedia("(pointer: coarse)").matches) return;
    if (document.hidden) connection.close();
    else connection.open();
  });
  return (
    <InRoom code={code}>
      <Screens />
    </InRoom>
  );
}

function Screens() {
  const { room, isCreator, session } = useRoom();
  const play = session.current.play.value;
  const isPlaying = play?.snapshot.value?.playing ?? (!isCreator || room.host_plays);
  const playing = play && isPlaying ? play.round.round_id : null;
  const [reading, setReading] = useState(() => openResults.read());
  function read(roundId: string | null): void {
    openResults.write(roundId);
    setReading(roundId);
  }
  // After a round, a host who did not play it needs the lobby and its start button.
  useLayoutEffect(() => {
    if (play) read(playing);
  }, [play, playing]);

  function screen() {
    if (play && !isPlaying) return <HostScreen key={play.round.round_id} round={play.round} />;
    if (play)
      return (
        <RoomPlayScreen play={play}>
          <Checklist play={play} />
        </RoomPlayScreen>
      );
    if (!reading || !room.round_ids.includes(reading)) return <Lobby showResults={read} />;
    return <RoomResults key={reading} roundId={reading} back={() => read(null)} />;
  }
  return (
    <>
      {screen()}
      {play && <RoundTools roundId={play.round.round_id} />}
      <LastResultsLink place={room.code} playing={playing} shown={playing ? null : "all"} />
    </>
  );
}

/** In the header: the round's number in the match, and the members for a host who can't wait. */
function RoundTools({ roundId }: { roundId: string }) {
  const { room, isHost } = useRoom();
  const isNumbered = room.match_length !== null;
  useRootClass(isNumbered && "with-round-number");
  return (
    <Slot id="round-tools">
      {isNumbered && <b>{labelOfRound(roundId, room)}</b>}
      {isHost && (
        <DialogButton class="button small" label="Gérer">
          <Dialog title="Gérer le salon">
            <MembersPanel alwaysManaging />
          </Dialog>
        </DialogButton>
      )}
    </Slot>
  );
}
