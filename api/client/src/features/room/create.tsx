// Opening a room, and going back to one.
import { useState } from "preact/hooks";

import { dayAndTime, shortDateAndTime } from "../../game/french/dates";
import { matchPage, roomPage, seasonPage } from "../../game/urls";
import { useRead } from "../../server/cache";
import type { OwnRoom, RoomChoices } from "../../server/protocol";
import { requestSignedIn } from "../../server/request";
import { ActionButton, MoreButton } from "../../ui/buttons";
import { HistoryRow, Panel } from "../../ui/parts";
import { OptionFields, type Options } from "./options";

const USUAL = {
  name: null,
  rounds: null,
  size: 4,
  seconds: 90,
  classic: false,
  teams: 0,
  names: "free",
  seats: 60,
} as const;
const CLUB = { seats: 500, rounds: 5 };

export function CreateRoom({ forClass, forClub }: { forClass: boolean; forClub: boolean }) {
  const [body, setBody] = useState<RoomChoices>({
    ...USUAL,
    ...(forClub && CLUB),
    host_plays: !forClass,
    family: forClass,
  });
  async function create() {
    const room = await requestSignedIn("POST /rooms", { body });
    if (room.ok) location.assign(roomPage(room.code));
    return room;
  }
  return (
    <div class="create-room">
      <OptionFields
        options={body as Options}
        forClub={forClub}
        change={(choices) => setBody((before) => ({ ...before, ...choices }))}
      />
      <ActionButton class="button primary" act={create}>
        Créer le salon
      </ActionButton>
    </div>
  );
}

/** The rooms that the player is a member of, if there are any. */
export function OwnRooms() {
  const read = useRead("GET /me/rooms", {});
  const rooms = read.pages.flatMap((page) => page.rooms);
  return (
    rooms.length > 0 && (
      <Panel class="own-rooms" title="Mes salons">
        <ol class="history-list">{rooms.map(row)}</ol>
        <MoreButton read={read} />
      </Panel>
    )
  );
}

function row({ code, name, last_played_at: at, next_match_at: next, club }: OwnRoom) {
  const played = at === null ? "pas encore joué" : shortDateAndTime(at);
  const detail = `${code} · ${next ? `match ${dayAndTime(next, Date.now())}` : played}`;
  return (
    <HistoryRow
      key={code}
      href={roomPage(code)}
      what={[name ?? "Salon privé", detail]}
      how={["", ""]}
    >
      {at !== null && (
        <a class="text-button" href={club ? seasonPage(code) : matchPage(code)}>
          {club ? "Saison" : "Résultats"}
        </a>
      )}
    </HistoryRow>
  );
}
