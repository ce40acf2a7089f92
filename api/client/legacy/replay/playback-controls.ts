import { nameAsText } from "../players/avatar-and-name";
import type { Player } from "../server/protocol";
import { button, html } from "../ui/dom";
import { icon, type Icon } from "../ui/icons";
import { type Playhead, SPEEDS } from "./playhead";

const LABELS = { play: "Lire", pause: "Mettre en pause", again: "Revoir depuis le début" };

interface Actions {
  readonly stepByWord: (direction: 1 | -1) => void;
  readonly follow: (playerId: string | null) => void;
}

/** The controls of a replay: whom to follow, previous, play or pause, next, and the speed. */
export class PlaybackControls {
  readonly element: HTMLElement;
  readonly #playhead: Playhead;
  readonly #toggle: HTMLElement;
  readonly #playerSelect = html("select", { class: "who", "aria-label": "Suivre" });
  readonly #speed = html(
    "select",
    { class: "speed", "aria-label": "Vitesse" },
    ...SPEEDS.map((speed) => new Option(`${speed < 1 ? "½" : speed}×`, String(speed))),
  );

  constructor(playhead: Playhead, { stepByWord, follow }: Actions) {
    this.#playhead = playhead;
    this.#toggle = iconButton("play", LABELS.play, () => playhead.toggle());
    this.#toggle.classList.add("primary");
    this.#playerSelect.addEventListener("change", () => follow(this.#playerSelect.value || null));
    this.#speed.addEventListener("change", () => playhead.setSpeed(Number(this.#speed.value)));
    this.element = html(
      "div",
      { class: "playback-controls" },
      this.#playerSelect,
      iconButton("previous", "Mot précédent", () => stepByWord(-1)),
      this.#toggle,
      iconButton("next", "Mot suivant", () => stepByWord(1)),
      this.#speed,
    );
  }

  listPlayers(players: readonly Player[], everyone: string, followed: string | null): void {
    const options = players.map(
      (player) => new Option(nameAsText(player, players), player.player_id),
    );
    this.#playerSelect.replaceChildren(new Option(everyone, ""), ...options);
    this.#playerSelect.value = followed ?? "";
    this.#playerSelect.hidden = players.length < 2;
  }

  update(): void {
    const { playing, ended, speed } = this.#playhead;
    const shape = playing ? "pause" : ended ? "again" : "play";
    if (this.#speed.value !== String(speed)) this.#speed.value = String(speed);
    if (this.#toggle.ariaLabel === LABELS[shape]) return;
    this.#toggle.title = this.#toggle.ariaLabel = LABELS[shape];
    this.#toggle.replaceChildren(icon(shape));
  }
}

function iconButton(shape: Icon, label: string, onClick: () => void): HTMLElement {
  return button({ class: "button", "aria-label": label, title: label }, onClick, icon(shape));
}
