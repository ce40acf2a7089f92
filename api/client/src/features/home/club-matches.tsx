import { hourInParis } from "../../game/french/dates";
import { roomPage } from "../../game/urls";
import { When } from "../../round/match/when";
import { useRead } from "../../server/cache";
import type { OwnRoom } from "../../server/protocol";
import { Icon } from "../../ui/icons";

const POLL_MS = 30_000;
const MAX_CLUBS = 2;

const hasMatch = ({ running, next_match_at }: OwnRoom) => running || next_match_at !== null;

function news({ running, next_match_at: at }: OwnRoom) {
  if (running || at === null) return "Match en cours : rejoins-le !";
  const inParis = hourInParis(at);
  return (
    <>
      Match <When at={at} /> {inParis && `(${inParis})`}
    </>
  );
}

/** A link to each of the player's clubs that has a match under way or to come, soonest first. */
export function ClubMatches() {
  const { data } = useRead(
    "GET /me/rooms",
    {},
    { fresh: "told", every: (latest) => !!latest?.rooms.some(hasMatch) && POLL_MS },
  );
  const link = (room: OwnRoom) => (
    <a key={room.code} href={roomPage(room.code)}>
      <Icon name="wait" />
      <span>
        <bdi>{room.name ?? `Salon ${room.code}`}</bdi> <small>{news(room)}</small>
      </span>
      <Icon name="send" />
    </a>
  );
  return <>{data?.rooms.filter(hasMatch).slice(0, MAX_CLUBS).map(link)}</>;
}
