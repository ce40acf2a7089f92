// The nicknames that wait for the host, in a room where the host approves each one.
import { useRef } from "preact/hooks";

import { sortedBy } from "../../../game/sorted";
import { byName } from "../../../game/standings";
import { refresh, useRead } from "../../../server/cache";
import type { AskedName } from "../../../server/protocol";
import { useNews } from "../../../site/live";
import { ActionButton } from "../../../ui/buttons";
import { classes } from "../../../ui/hooks";
import { useRoom } from "../in-room";

const ROUTE = "GET /rooms/{code}/asked-names";
/** A name that nobody may see makes no news. */
const POLL_MS = 3000;

export function useAskedNames(): readonly AskedName[] {
  const { room, isHost } = useRoom();
  const about = isHost && room.names === "approved" ? { code: room.code } : null;
  useNews("room.updated", () => refresh(ROUTE));
  return useRead(ROUTE, about, { fresh: "told", every: POLL_MS }).data?.players ?? [];
}

const keyOf = ({ player_id, asked }: AskedName) => `${player_id} ${asked}`;

/** Lets the host approve or refuse each name, or approve all. One that is left is never shown. */
export function NameApprovalPanel() {
  const { ask } = useRoom();
  // Rows stay in place and newcomers go last, so that no name slides under the host's finger.
  const order = useRef<string[]>([]);
  const waiting = sortedBy(byName(useAskedNames()), (player) =>
    [...order.current, keyOf(player)].indexOf(keyOf(player)),
  );
  order.current = waiting.map(keyOf);
  const give = ({ player_id }: AskedName, nickname: string) =>
    ask("room.rename", { player_id, nickname });

  /** Those on screen at the press, and not one that arrives meanwhile. */
  async function approveAll() {
    for (const player of waiting) {
      const reply = await give(player, player.asked);
      if (!reply.ok) return reply;
    }
    return { ok: true } as const;
  }

  /** A player who is refused keeps their proposed name, and may ask for another. */
  function row(player: AskedName) {
    const id = `asked-${player.player_id}`;
    const answer = (label: string, nickname: string, kind?: "destructive") => (
      <ActionButton
        class={classes("member-tool", kind)}
        aria-describedby={id}
        act={() => give(player, nickname)}
      >
        {label}
      </ActionButton>
    );
    return (
      <li key={keyOf(player)}>
        <p id={id}>
          <bdi translate={false}>{player.asked}</bdi>{" "}
          <small>
            Pour l’instant : <bdi translate={false}>{player.nickname}</bdi>
          </small>
        </p>
        {answer("Valider", player.asked)}
        {answer("Refuser", player.nickname, "destructive")}
      </li>
    );
  }
  return (
    waiting.length > 0 && (
      <section class="panel name-approval">
        <header>
          <h2>
            Pseudos à valider <small>{waiting.length}</small>
          </h2>
          <ActionButton class="text-button" act={approveAll}>
            Tout valider
          </ActionButton>
        </header>
        <ul>{waiting.map(row)}</ul>
      </section>
    )
  );
}
