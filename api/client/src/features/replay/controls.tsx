// What drives a replay: its buttons and its keys.
import { useLayoutEffect } from "preact/hooks";

import { clockTime } from "../../game/french/numbers";
import { isShareable } from "../../round/results/buttons";
import { publicLink, queryParam } from "../../site/facts";
import { ShareButton } from "../../ui/buttons";
import { classes, useAfter, useEvent } from "../../ui/hooks";
import { Icon } from "../../ui/icons";
import type { Parent } from "../../ui/parts";
import { SPEEDS } from "./playhead";
import { bookmarkUrl, useAt, usePlayback } from "./viewing";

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

/** Its child, if it has one, is the menu of whom to watch. */
export function Controls({ children }: Parent) {
  const { frames, playhead } = usePlayback();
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
    <div class={classes("playback-controls", !children && "one-player")}>
      {children}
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
  const playback = usePlayback();
  const url = useAt(() => !playback.playhead.playing.value && bookmarkUrl(playback));
  useAfter(ADDRESS_DELAY_MS, () => url && history.replaceState(null, "", url), [url]);
  return null;
}

export function Clock() {
  const { duration } = usePlayback().sequence;
  const now = useAt((time) => clockTime(Math.min(time, duration)));
  return <p class="clock">{`${now} / ${clockTime(duration)}`}</p>;
}

/** Only for a round that others may open. */
export function ShareMoment({ label }: { label: string }) {
  const playback = usePlayback();
  const { round } = playback;
  const link = () => publicLink(bookmarkUrl(playback, round.share_key ?? queryParam("cle")));
  return (
    (isShareable(round) || queryParam("cle") !== null) && (
      <ShareButton class="button small" label={label} text={link} />
    )
  );
}

const LEGEND = {
  lecture: ["Espace"],
  "mot à mot": ["←", "→"],
  "5 secondes": ["Maj", "←", "→"],
  "temps forts": ["P", "S"],
  vitesse: ["−", "+"],
};

/** Listens to the keyboard, and lists what it can do. */
export function Shortcuts({ toHighlight }: { toHighlight: (by: 1 | -1) => void }) {
  const { playhead, frames } = usePlayback();
  useEvent(window, "keydown", (event) => {
    const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
    const move = (by: 1 | -1) =>
      shiftKey ? playhead.skip(by * SKIP_MS) : playhead.step(frames, by);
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
