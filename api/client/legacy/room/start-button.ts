import { hasAllItsRounds, startLabel } from "../match/wording";
import { isolatedName } from "../players/avatar-and-name";
import type { Room } from "../server/protocol";
import type { Reply } from "../server/reply";
import { confirm } from "../ui/dialog";
import { button, html } from "../ui/dom";
import { requestButton } from "../ui/request-button";
import { listButton } from "./list-button";
import type { RoomSession } from "./room-session";

/** Tells a member or a big screen who is expected to start the round. */
function waitingMessage(room: Room, playerId: string): string {
  if (playerId === room.creator_id || hasAllItsRounds(room)) return "";
  if (playerId === room.stand_in_id) return "L’hôte n’est plus là : à toi de lancer.";
  const leader = room.members.find(
    ({ player_id }) => player_id === (room.stand_in_id ?? room.creator_id),
  );
  if (leader?.present) return `${isolatedName(leader)} va lancer la manche.`;
  return room.host_plays
    ? "L’hôte n’est plus là. Quelqu’un prendra bientôt le relais."
    : "On attend le retour de l’hôte.";
}

const STILL_COUNTING = "Le grand écran compte encore les mots. La manche suivante l’interrompra.";

/**
 * The buttons that start a round or a new match, for the host. A stand-in gets the first alone, and
 * others see who they wait for.
 */
export function startButton(session: RoomSession, signal: AbortSignal): HTMLElement {
  const { connection } = session;
  const startRound = () => connection.request("room.start", { code: session.code });
  const startMatch = () => connection.request("room.new_match", { code: session.code });

  function ask(question: Parameters<typeof confirm>[0]): Promise<Reply<unknown>> {
    const dialog = confirm(question);
    signal.addEventListener("abort", () => dialog.close());
    return Promise.resolve({ ok: true });
  }

  function startUnlessRevealing(): Promise<Reply<unknown>> {
    if (!session.room?.revealing) return startRound();
    return ask({
      title: "Le décompte n’est pas fini",
      body: [html("p", {}, STILL_COUNTING)],
      confirmLabel: "Lancer quand même",
      act: startRound,
    });
  }

  function askForNewMatch(): void {
    const text = "Les totaux repartent de zéro. Les résultats de ce match restent gardés.";
    const warning = session.room?.revealing ? " Le décompte du grand écran s’arrêtera." : "";
    void ask({
      title: "Nouveau match ?",
      body: [html("p", {}, text + warning)],
      confirmLabel: "Repartir de zéro",
      act: startMatch,
    });
  }

  const start = requestButton("button primary large", startUnlessRevealing);
  const newMatch = button({}, askForNewMatch, "Nouveau match");
  const buttons = html(
    "div",
    { class: "host-buttons" },
    start,
    listButton(session, signal),
    newMatch,
  );
  const waiting = html("p", { role: "status" });

  session.subscribe((room) => {
    const [text, isOver] = [waitingMessage(room, session.me.player_id), hasAllItsRounds(room)];
    if (waiting.textContent !== text) waiting.textContent = text;
    const hosting = room.creator_id === session.me.player_id;
    buttons.hidden = !hosting && (isOver || room.stand_in_id !== session.me.player_id);
    start.textContent = startLabel(room);
    start.hidden = isOver;
    newMatch.hidden = !hosting || room.match_rounds === 0;
    newMatch.className = isOver ? "button primary large" : "text-button";
  }, signal);
  return html("div", { class: "start-button" }, waiting, buttons);
}
