import type { Room } from "../server/protocol";
import { html } from "../ui/dom";
import { action } from "../ui/request-button";
import type { Visit } from "./room-session";

function mayStart({ creator_id, stand_in_id }: Room, playerId: string): boolean {
  return playerId === creator_id || playerId === stand_in_id;
}

/** Who the room is waiting for, told to one of its members or screens. */
function cue(room: Room, playerId: string): string {
  if (playerId === room.creator_id) return "";
  if (playerId === room.stand_in_id) return "L’hôte n’est plus là : à toi de lancer.";
  const starter = room.members.find(
    ({ player_id }) => player_id === (room.stand_in_id ?? room.creator_id),
  );
  if (!starter?.present) return "L’hôte n’est plus là. Quelqu’un prendra bientôt le relais.";
  // Isolated, or a right-to-left nickname would turn the sentence around.
  return `\u2068${starter.nickname}\u2069 va lancer la manche.`;
}

/** The button that starts a round, for the host or their stand-in. Others see who they wait for. */
export function starter(visit: Visit, until: AbortSignal): HTMLElement {
  const ask = () => visit.link.ask("room.start", { code: visit.code });
  const start = action("button primary large", ask);
  const waiting = html("p", { role: "status" });

  visit.follow((room) => {
    const text = cue(room, visit.me.player_id);
    const rounds = room.round_ids.length;
    if (waiting.textContent !== text) waiting.textContent = text;
    start.textContent = rounds ? `Lancer la manche ${rounds + 1}` : "Lancer la partie";
    start.hidden = !mayStart(room, visit.me.player_id);
  }, until);
  return html("div", { class: "starter" }, waiting, start);
}
