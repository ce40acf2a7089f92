import { clockTime } from "../french/numbers";
import type { ReplayApi } from "../server/replays";
import { html } from "../ui/dom";
import { prefersReducedMotion } from "../ui/motion";
import { type Bookmark, bookmarkUrl } from "./bookmark";
import { closingCaption, openingCaption } from "./captions";
import { replayFooter } from "./footer";
import { countPlayed, type Frame, framesOf } from "./frames";
import { type HighlightFrame, highlightFrames } from "./highlights";
import { HighlightsPanel } from "./highlights-panel";
import { listenToShortcuts } from "./keyboard-shortcuts";
import type { ReplayLayout } from "./layout";
import { PlaybackControls } from "./playback-controls";
import { Playhead } from "./playhead";
import { RecentWordsPanel } from "./recent-words";
import type { ReplayData } from "./replay-data";
import { Scrubber } from "./scrubber";
import { StandingsPanel } from "./standings-panel";

/** Safari refuses more than a few URL changes a second. */
const URL_UPDATE_DELAY_MS = 400;

/**
 * Plays a replay in its layout. What is drawn depends only on the playhead and the followed player.
 */
export class Replay {
  readonly #layout: ReplayLayout;
  readonly #api: ReplayApi;
  readonly #playhead: Playhead;
  readonly #scrubber: Scrubber;
  readonly #controls: PlaybackControls;
  readonly #standings: StandingsPanel;
  readonly #recentWords = new RecentWordsPanel();
  readonly #highlightsPanel = new HighlightsPanel((highlight) => this.#jump(highlight));
  readonly #problem = html("p", { class: "problem", role: "alert" });
  #data: ReplayData;
  #followed: string | null = null;
  #requestedPlayer: string | null = null;
  #frames: readonly Frame[] = [];
  #highlights: readonly HighlightFrame[] = [];
  #urlTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(layout: ReplayLayout, api: ReplayApi, data: ReplayData, signal: AbortSignal) {
    const { round, timeline } = data;
    const playhead = new Playhead(timeline, () => this.#draw());
    const actions = {
      follow: (playerId: string | null) => void this.#follow(playerId),
      stepByWord: (direction: 1 | -1) => playhead.step(this.#frames, direction),
      stepByHighlight: (direction: 1 | -1) => {
        playhead.step(this.#highlights, direction);
        const highlight = this.#highlights.find(({ time }) => time === playhead.time);
        if (highlight) this.#jump(highlight);
      },
    };
    const choose = (playerId: string) =>
      actions.follow(playerId === this.#followed ? null : playerId);
    this.#layout = layout;
    this.#api = api;
    this.#data = data;
    this.#playhead = playhead;
    this.#scrubber = new Scrubber(playhead, (highlight) => this.#jump(highlight));
    this.#controls = new PlaybackControls(playhead, actions);
    this.#standings = new StandingsPanel(api, round.me?.player_id ?? null, choose, signal);
    listenToShortcuts(playhead, actions, signal);
    // As soon as a finger lands, or the word would be gone before it lifts.
    for (const type of ["pointerdown", "click"]) {
      layout.element.addEventListener(type, ({ target }) => {
        if (playhead.playing && (target as Element).closest(".word-button")) playhead.toggle();
      });
    }

    layout.panels.append(this.#standings.element, this.#recentWords.element);
    layout.controls.append(this.#scrubber.element, this.#controls.element, this.#problem);
    layout.element.append(
      this.#highlightsPanel.element,
      replayFooter(round, () => this.#bookmark),
    );
    layout.element.ariaBusy = null;
  }

  open({ playerId, time }: Bookmark): void {
    this.#prepare(this.#data, playerId);
    if (time !== null) this.#playhead.seek(time);
    else if (!prefersReducedMotion()) this.#playhead.play();
  }

  get #bookmark(): Bookmark {
    const { time, ended } = this.#playhead;
    // At the end, the link points to the whole round and not to its last frame.
    return { playerId: this.#followed, time: ended ? null : time };
  }

  async #follow(playerId: string | null): Promise<void> {
    this.#requestedPlayer = playerId;
    const reply = playerId === null ? null : await this.#data.withPlayer(this.#api, playerId);
    if (this.#requestedPlayer !== playerId) return;
    this.#problem.textContent = reply?.ok === false ? reply.error.message : "";
    if (reply?.ok === false) this.#prepare(this.#data, this.#followed);
    else this.#prepare(reply?.data ?? this.#data, playerId);
  }

  #jump({ time, steps }: HighlightFrame): void {
    if (!steps.some((step) => step.player_id === this.#followed)) void this.#follow(null);
    this.#playhead.stopAt(time);
    this.#layout.frameView.caption.scrollIntoView({ block: "nearest" });
  }

  /** Recomputes what depends on the data and the followed player, but not on the time. */
  #prepare(data: ReplayData, playerId: string | null): void {
    const { sequence, timeline, players, complete } = data;
    const followed = data.player(playerId)?.player_id ?? null;
    if (data !== this.#data || this.#highlights.length === 0) {
      this.#highlights = highlightFrames(data);
      this.#highlightsPanel.show(this.#highlights, sequence.duration);
    }
    this.#data = data;
    this.#followed = followed;
    this.#frames = followed === null ? sequence.frames : framesOf(sequence.frames, followed);
    this.#playhead.timeline = timeline;
    this.#scrubber.draw(data, this.#highlights, followed);
    this.#controls.listPlayers(players, complete ? "Tous" : "Top 8", followed);
    this.#draw();
  }

  #draw(): void {
    const { time, playing } = this.#playhead;
    const { sequence, round } = this.#data;
    const clock = `${clockTime(Math.min(time, sequence.duration))} / ${clockTime(sequence.duration)}`;
    if (this.#layout.clock.textContent !== clock) this.#layout.clock.textContent = clock;
    const played = countPlayed(this.#frames, time);
    const highlight = this.#highlights[countPlayed(this.#highlights, time) - 1];
    this.#drawFrame(played, highlight);
    this.#recentWords.show(this.#frames, played);
    this.#scrubber.update();
    this.#controls.update();
    this.#highlightsPanel.markCurrent(highlight);
    this.#standings.show(this.#data, time, this.#followed);

    clearTimeout(this.#urlTimer);
    if (playing) return;
    const updateUrl = () => history.replaceState(null, "", bookmarkUrl(round, this.#bookmark));
    this.#urlTimer = setTimeout(updateUrl, URL_UPDATE_DELAY_MS);
  }

  #drawFrame(played: number, highlight: HighlightFrame | undefined): void {
    const { frameView } = this.#layout;
    const { time, playing, ended, timeline, speed } = this.#playhead;
    const { round, players } = this.#data;
    const [frame, next] = [this.#frames[played - 1], this.#frames[played]];
    frameView.setAnnouncing(!playing);
    if (ended) frameView.showMessage(...closingCaption(round));
    else if (!frame) frameView.showMessage("C’est parti !", openingCaption(this.#data));
    else {
      const since = (later: number) =>
        (timeline.positionOf(later) - timeline.positionOf(frame.time)) / speed;
      frameView.show(frame, highlight?.time === frame.time ? highlight : undefined, players);
      frameView.trace(frame, playing ? since(time) : Infinity, since(next?.time ?? Infinity));
    }
  }
}
