// The players whom the reader follows stand out wherever `Name` writes them.
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { useRead } from "../../server/cache";
import { hasPlayer } from "../../server/guest";
import type { Player } from "../../server/protocol";
import { Icon } from "../../ui/icons";
import { type Parent, Spoken } from "../../ui/parts";

const Followed = createContext<readonly Player[] | undefined>(undefined);

/**
 * Only around public names: in a room, a mark would tell who is behind a name that hides them.
 * The list is read once, so that a crowd asks for nothing when its round ends.
 */
export function MarkFollowed({ children }: Parent) {
  const { data } = useRead("GET /me/follows", hasPlayer() ? {} : null, { fresh: "fixed" });
  return <Followed.Provider value={data?.players}>{children}</Followed.Provider>;
}

export function FollowedMark({ of }: { of: Player }) {
  return (
    useContext(Followed)?.some(({ player_id }) => player_id === of.player_id) && (
      <span class="followed-mark">
        <Icon name="star" />
        <Spoken>(que tu suis)</Spoken>
      </span>
    )
  );
}
