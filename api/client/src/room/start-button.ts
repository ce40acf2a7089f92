import { isolatedName } from "../players/avatar-and-name";
import type { Room } from "../server/protocol";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { html } from "../ui/dom";
import { requestButton } from "../ui/request-button";
import type { RoomSession } from "./room-session";

function mayStart({ creator_id, stand_in_id }: Room, playerId: string): boolean {
  return playerId === creator_id || playerId === stand_in_id;
}

/** Tells a member or a big screen who is expected to start the round. */
function waitingMessage(room: Room, playerId: string): string {
  if (playerId === room.creator_id) return "";
  if (playerId === room.stand_in_id) return "L’hôte n’est plus là : à toi de lancer.";
  const leader = room.members.find(
    ({ player_id }) => player_id === (room.stand_in_id ?? room.creator_id),
  );
  if (!leader?.present) return "L’hôte n’est plus là. Quelqu’un prendra bientôt le relais.";
  return `${isolatedName(leader)} va lancer la manche.`;
}

/** The button that starts a round, for the host or their stand-in. Others see who they wait for. */
export function startButton(session: RoomSession, signal: AbortSignal): HTMLElement {
  const ask = () => session.connection.request("room.start", { code: session.code });
  function askUnlessRevealing(): Promise<Reply<unknown>> {
    if (!session.room?.revealing) return ask();
    const dialog = confirm({
      title: "Le décompte n’est pas fini",
      body: [
        html("p", {}, "Le grand écran compte encore les mots. La manche suivante l’interrompra."),
      ],
      confirmLabel: "Lancer quand même",
      act: ask,
    });
    signal.addEventListener("abort", () => dialog.close());
    return Promise.resolve({ ok: true });
  }
  const start = requestButton("button primary large", askUnlessRevealing);
  const waiting = html("p", { role: "status" });

  session.subscribe((room) => {
    const text = waitingMessage(room, session.me.player_id);
    const rounds = room.round_ids.length;
    if (waiting.textContent !== text) waiting.textContent = text;
    start.textContent = rounds ? `Lancer la manche ${rounds + 1}` : "Lancer la partie";
    start.hidden = !mayStart(room, session.me.player_id);
  }, signal);
  return html("div", { class: "start-button" }, waiting, start);
}
