import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { count } from "../../game/french/numbers";
import { wordPage } from "../../game/urls";
import { useExpectNews, useLive } from "../../site/live";
import { classes, useEvent, useSecondsLeft } from "../../ui/hooks";
import { Icon, type IconName } from "../../ui/icons";
import { prefersReducedMotion } from "../../ui/motion";
import { Waiting } from "../../ui/notice";
import { Slot, useFitAboveKeyboard, useRootClass, useScrollToTop } from "../../ui/outside";
import { keepsFocus, Panel, type Parent, Spoken } from "../../ui/parts";
import { Board, type BoardProps } from "../board/board";
import { WordButton, WordChip } from "../meanings/word-chip";
import { cue, isAnyOn, loadIfOn, turn } from "./feedback";
import type { DelayedWord, FoundWord, LastVerdict, Play } from "./play";
import { StatusBar } from "./status-bar";

const TICKING_SECONDS = 5;

export const SHAKING = (
  <Waiting title="On secoue les dés…" text="Ta grille arrive dans un instant." />
);

/** Its children are the mode's `.panel`s, such as a leaderboard. */
export interface PlayScreenProps extends Parent {
  readonly play: Play;
  readonly class?: string;
  /** A `Gauge` or small buttons, shown in the status bar. */
  readonly rank?: ComponentChildren;
  readonly controls?: ComponentChildren;
  readonly hint?: Pick<BoardProps, "suggested" | "labels">;
}

/** The screen of a running round, of any mode and size, timed or not. */
export function PlayScreen(props: PlayScreenProps) {
  return <Screen key={props.play.round.round_id} {...props} />;
}

function Screen({ play, class: kind, rank, controls, hint, children }: PlayScreenProps) {
  const seconds = useSecondsLeft(play.round.ends_at, useLive().clock);
  const over = seconds === 0;
  useRootClass("playing");
  useScrollToTop(play);
  useFitAboveKeyboard();
  useExpectNews(over);
  useLayoutEffect(() => {
    if (seconds !== null && seconds <= TICKING_SECONDS) cue(over ? "end" : "tick");
    if (over) play.input.clear();
  }, [seconds]);
  return (
    <div class={classes("play", kind, over && "over", !children && "finds-only")}>
      <StatusBar play={play} seconds={seconds} rank={rank} controls={controls} />
      <Entry play={play} over={over} />
      <VerdictLine play={play} />
      <div class="board-area">
        <TracedBoard play={play} over={over} hint={hint} />
        <p class="time-up">Temps écoulé !</p>
        <Confetti play={play} />
      </div>
      <div class="panels">
        {children}
        <FoundWords play={play} />
      </div>
      <FeedbackButton />
    </div>
  );
}

function Entry({ play: { input }, over }: { play: Play; over: boolean }) {
  const { text, tone } = input.shown.value;
  const field = useRef<HTMLInputElement>(null);
  useEvent(document, "keydown", (event) => input.onKey(event, field.current));
  function submit(event: Event): void {
    event.preventDefault();
    input.submit();
  }
  // A button that took the focus would close a phone's keyboard, and swallow the next Enter.
  return (
    <form class="entry" data-tone={text && tone} onSubmit={submit}>
      <button type="button" aria-label="Effacer" {...keepsFocus} onClick={() => input.clear()}>
        <Icon name="cross" />
      </button>
      <input
        ref={field}
        aria-label="Ton mot"
        placeholder="Trace ou tape un mot"
        maxLength={64}
        autocapitalize="none"
        autocomplete="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        disabled={over}
        value={text}
        onInput={({ currentTarget }) => input.type(currentTarget.value)}
      />
      <button aria-label="Valider" {...keepsFocus}>
        <Icon name="send" />
      </button>
    </form>
  );
}

/** A component of its own, so that a finger's move redraws nothing else. */
function TracedBoard({
  play: { grid, input },
  over,
  hint,
}: {
  play: Play;
  over: boolean;
  hint: PlayScreenProps["hint"];
}) {
  const { path, tone } = input.shown.value;
  return (
    <Board
      grid={grid}
      path={path}
      tone={tone}
      {...hint}
      {...keepsFocus}
      {...(!over && input.pointer)}
    />
  );
}

/** Each tone has its own icon, so that colour is never the only signal. */
const ICONS: Record<LastVerdict["tone"], IconName> = {
  accepted: "check",
  duplicate: "again",
  refused: "cross",
  delayed: "wait",
};

/** Screen readers announce each verdict. */
function VerdictLine({ play }: { play: Play }) {
  const { id, tone, sentence, unknownWord } = play.verdict.value ?? {};
  return (
    <div class="verdict" role="status">
      {tone && (
        <p key={id} data-tone={tone}>
          <Icon name={ICONS[tone]} />
          <span>
            {unknownWord ? (
              <a href={wordPage(unknownWord)} target="_blank">
                {sentence}
              </a>
            ) : (
              sentence
            )}
          </span>
        </p>
      )}
    </div>
  );
}

/** Throws a long word's letters out of the board, as tiny dice. */
function Confetti({ play: { celebrated } }: { play: Play }) {
  const key = celebrated.value;
  const dice = useMemo(
    () =>
      Array.from(key?.repeat(2) ?? "").map((letter, index, { length }) => {
        const style = {
          "--angle": `${(index + Math.random()) / length}turn`,
          "--reach": `calc(${30 + Math.random() * 20} * var(--cqmin))`,
        };
        return <i style={style}>{letter}</i>;
      }),
    [key],
  );
  if (!key || prefersReducedMotion()) return null;
  return (
    <div
      key={key}
      class="confetti"
      aria-hidden="true"
      onAnimationEnd={() => (celebrated.value = null)}
    >
      {dice}
    </div>
  );
}

/** The player's own words, the latest first, with those that were delayed. */
function FoundWords({ play }: { play: Play }) {
  const { length } = play.words.value;
  function item(entry: FoundWord | DelayedWord) {
    if ("key" in entry) {
      const chip = <WordChip word={entry} whole />;
      // Against the clock, a meaning that opens at a tap would be in the way.
      return (
        <li key={entry.key}>
          {play.round.ends_at === null ? <WordButton word={entry}>{chip}</WordButton> : chip}
        </li>
      );
    }
    const { submission, whyRefused } = entry;
    const word = submission.word.trim().toLowerCase();
    return (
      <li key={submission.submission_id} class={whyRefused ? "refused-word" : "pending-word"}>
        <Icon name={whyRefused ? "cross" : "wait"} />
        {whyRefused ? (
          <span>
            {!whyRefused.includes("«") && <s>{word} </s>}
            {whyRefused}
          </span>
        ) : (
          <>
            {word}
            <Spoken>, en attente</Spoken>
          </>
        )}
      </li>
    );
  }
  return (
    <Panel class="finds" title={length ? count(length, "mot") : "Tes mots"}>
      <ul class="chips" tabIndex={0} aria-label="Tes mots">
        {play.entries.value.map(item).reverse()}
      </ul>
      <p class="finds-none">Trois lettres qui se touchent, et c’est parti.</p>
    </Panel>
  );
}

/** The switch for sounds and vibrations, in the page's header. */
function FeedbackButton() {
  const [on, setOn] = useState(isAnyOn);
  useEffect(() => void loadIfOn(), []);
  function toggle(): void {
    void turn("sound", !on);
    void turn("vibration", !on && "vibrate" in navigator);
    setOn(!on);
  }
  return (
    <Slot id="sound">
      <button
        type="button"
        class="feedback-button"
        aria-label="Sons et vibrations"
        aria-pressed={on}
        {...keepsFocus}
        onClick={toggle}
      >
        <Icon name={on ? "sound" : "mute"} />
      </button>
    </Slot>
  );
}
