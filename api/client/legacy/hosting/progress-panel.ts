import { plural } from "../french/numbers";
import { name } from "../players/avatar-and-name";
import { playersOf } from "../room/players";
import type { RoomSession } from "../room/room-session";
import type { Progress, Round } from "../server/protocol";
import { html, screenReaderText } from "../ui/dom";
import { icon } from "../ui/icons";
import { repeatWhileVisible } from "../ui/repeat-while-visible";
import { byNeed, needsSummary, type Watched } from "./attention";

const POLL_MS = 2000;
const MARKS = {
  offline: ["moon", "hors ligne"],
  stuck: ["wait", "en panne de mots"],
  fine: ["check", ""],
} as const;

/** Shows the host how many words each player has, and who is stuck or offline. It shows no word. */
export class ProgressPanel {
  readonly #title = html("h2");
  readonly #list = html("ul");
  readonly element = html("section", { class: "panel player-progress" }, this.#title, this.#list);
  /** The title alone, for where names must not be shown. */
  readonly summary = html("span");

  constructor(session: RoomSession, { starts_at }: Round, signal: AbortSignal) {
    let progress: Pick<Progress, "players" | "server_time"> = {
      players: [],
      server_time: starts_at,
    };
    const draw = () => {
      if (session.room) this.#draw(byNeed(playersOf(session.room), progress, starts_at));
    };
    async function load(): Promise<void> {
      const reply = await session.connection.request("room.progress", { code: session.code });
      // Past the deadline, the answer lists nobody.
      if (reply.ok && reply.players.length) progress = reply;
      draw();
    }
    session.subscribe(draw, signal);
    repeatWhileVisible(POLL_MS, load, signal);
  }

  #draw(watched: readonly Watched[]): void {
    this.#title.textContent = this.summary.textContent = needsSummary(watched);
    this.#list.classList.toggle("crowded", watched.length > 30);
    this.#list.replaceChildren(...watched.map((player) => row(player, watched)));
  }
}

function row(player: Watched, among: readonly Watched[]): HTMLElement {
  const [shape, meaning] = MARKS[player.state];
  return html(
    "li",
    { "data-state": player.state },
    icon(shape),
    name(player, among),
    html("b", {}, String(player.words)),
    screenReaderText(` ${plural(player.words, "mot")} ${meaning}`),
  );
}
