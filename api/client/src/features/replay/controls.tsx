// What drives a replay: its buttons and its keys.
import { useLayoutEffect } from "preact/hooks";

import { nameAsText } from "../../round/players/names";
import { classes, useAfter, useEvent } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import { SPEEDS } from "./playhead";
import { bookmarkUrl, useAt, useViewing } from "./viewing";

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MS = 400;
const SKIP_MS = 5000;

const LABELS = {
  previous: "Mot précédent",
  play: "Lire",
  pause: "Mettre en pause",
  again: "Revoir depuis le début",
  next: "Mot suivant",
};

export function Controls() {
  const { players, complete, wanted, follow, frames, playhead } = useViewing();
  const [playing, speed] = [playhead.playing.value, playhead.speed.value];
  useLayoutEffect(() => (playing ? playhead.run() : undefined), [playing, playhead]);
  const button = (icon: keyof typeof LABELS, onClick: () => unknown, kind = "button") => (
    <button
      type="button"
      class={kind}
      aria-label={LABELS[icon]}
      title={LABELS[icon]}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
  const paused = playhead.ended.value ? "again" : "play";
  return (
    <div class={classes("playback-controls", players.length < 2 && "one-player")}>
      {players.length > 1 && (
        <select
          class="who"
          aria-label="Suivre"
          value={players.find(({ player_id }) => player_id === wanted)?.player_id ?? ""}
          onChange={({ currentTarget }) => follow(currentTarget.value || null)}
        >
          <option value="">{complete ? "Tous" : "Top 8"}</option>
          {players.map((player) => (
            <option key={player.player_id} value={player.player_id} translate={false}>
              {nameAsText(player, players)}
            </option>
          ))}
        </select>
      )}
      {button("previous", () => playhead.step(frames, -1))}
      {button(playing ? "pause" : paused, () => playhead.toggle(), "button primary")}
      {button("next", () => playhead.step(frames, 1))}
      <select
        class="speed"
        aria-label="Vitesse"
        value={String(speed)}
        onChange={({ currentTarget }) => (playhead.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option value={each}>{each < 1 ? "½" : each}×</option>
        ))}
      </select>
      <BookmarkInAddress />
    </div>
  );
}

/** While the replay is paused, the page's address leads back to this moment. */
function BookmarkInAddress() {
  const viewing = useViewing();
  const url = useAt(() => !viewing.playhead.playing.value && bookmarkUrl(viewing));
  useAfter(ADDRESS_DELAY_MS, () => url && history.replaceState(null, "", url), [url]);
  return null;
}

const LEGEND = {
  lecture: ["Espace"],
  "mot à mot": ["←", "→"],
  "5 secondes": ["Maj", "←", "→"],
  "temps forts": ["P", "S"],
  vitesse: ["−", "+"],
};

/** Listens to the keyboard, and lists what it can do. */
export function Shortcuts() {
  const { playhead, frames, highlights, jump } = useViewing();
  useEvent(window, "keydown", (event) => {
    const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
    const move = (by: 1 | -1) =>
      shiftKey ? playhead.skip(by * SKIP_MS) : playhead.step(frames, by);
    function toHighlight(by: 1 | -1): void {
      const highlight = playhead.step(highlights, by);
      if (highlight) jump(highlight);
    }
    const commands: Partial<Record<string, () => unknown>> = {
      " ": () => playhead.toggle(),
      arrowleft: () => move(-1),
      arrowright: () => move(1),
      home: () => playhead.seek(0),
      end: () => playhead.seek(Infinity),
      p: () => toHighlight(-1),
      s: () => toHighlight(1),
      "-": () => playhead.changeSpeed(-1),
      "+": () => playhead.changeSpeed(1),
      // The same key as +, without Shift.
      "=": () => playhead.changeSpeed(1),
    };
    const command = commands[key.toLowerCase()];
    // The focused control may have its own use for the key.
    const owners = key === " " ? "select, dialog, button" : "select, dialog";
    const isTaken = target instanceof Element && target.closest(owners);
    if (!command || ctrlKey || metaKey || altKey || isTaken) return;
    event.preventDefault();
    command();
  });
  return (
    <ul class="legend" aria-label="Raccourcis clavier">
      {Object.entries(LEGEND).map(([effect, keys]) => (
        <li>
          {keys.map((key) => (
            <kbd>{key}</kbd>
          ))}
          {effect}
        </li>
      ))}
    </ul>
  );
}
