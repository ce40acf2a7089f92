import { clockTime } from "../french/numbers";
import type { Archive } from "../server/replays";
import { html } from "../ui/dom";
import { prefersStillness } from "../ui/motion";
import { addressOf, type Bookmark } from "./bookmark";
import { finale, overture } from "./captions";
import { extras } from "./footer";
import { type Beat, beatsOf, playedBy } from "./frames";
import { type Moment, momentsOf } from "./highlights";
import { Highlights } from "./highlights-panel";
import { obeyKeys } from "./keyboard-shortcuts";
import type { Theatre } from "./layout";
import { Transport } from "./playback-controls";
import { Playhead } from "./playhead";
import { Feed } from "./recent-words";
import type { Footage } from "./replay-data";
import { Chart } from "./scrubber";
import { Standings } from "./standings-panel";

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_MS = 400;

/** Brings a theatre to life. Each frame depends on the playhead and the followed player alone. */
export class Replay {
  readonly #theatre: Theatre;
  readonly #archive: Archive;
  readonly #playhead: Playhead;
  readonly #chart: Chart;
  readonly #transport: Transport;
  readonly #standings: Standings;
  readonly #feed = new Feed();
  readonly #highlights = new Highlights((moment) => this.#jump(moment));
  readonly #problem = html("p", { class: "problem", role: "alert" });
  #footage: Footage;
  #followed: string | null = null;
  #wished: string | null = null;
  #beats: readonly Beat[] = [];
  #moments: readonly Moment[] = [];
  #addressing: ReturnType<typeof setTimeout> | undefined;

  constructor(theatre: Theatre, archive: Archive, footage: Footage, until: AbortSignal) {
    const { round, timeline } = footage;
    const playhead = new Playhead(timeline, () => this.#draw());
    const actions = {
      follow: (playerId: string | null) => void this.#follow(playerId),
      stepByWord: (direction: 1 | -1) => playhead.step(this.#beats, direction),
      stepByMoment: (direction: 1 | -1) => {
        playhead.step(this.#moments, direction);
        const moment = this.#moments.find(({ time }) => time === playhead.time);
        if (moment) this.#jump(moment);
      },
    };
    const choose = (playerId: string) =>
      actions.follow(playerId === this.#followed ? null : playerId);
    this.#theatre = theatre;
    this.#archive = archive;
    this.#footage = footage;
    this.#playhead = playhead;
    this.#chart = new Chart(playhead, (moment) => this.#jump(moment));
    this.#transport = new Transport(playhead, actions);
    this.#standings = new Standings(archive, round.me?.player_id ?? null, choose, until);
    obeyKeys(playhead, actions, until);

    theatre.panels.append(this.#standings.element, this.#feed.element);
    theatre.deck.append(this.#chart.element, this.#transport.element, this.#problem);
    theatre.element.append(
      this.#highlights.element,
      extras(round, () => this.#bookmark),
    );
    theatre.element.ariaBusy = null;
  }

  open({ playerId, time }: Bookmark): void {
    this.#cut(this.#footage, playerId);
    if (time !== null) this.#playhead.seek(time);
    else if (!prefersStillness()) this.#playhead.play();
  }

  get #bookmark(): Bookmark {
    const { time, ended } = this.#playhead;
    // Whoever has watched to the end shares the whole round, not its last frame.
    return { playerId: this.#followed, time: ended ? null : time };
  }

  async #follow(playerId: string | null): Promise<void> {
    this.#wished = playerId;
    const reply = playerId === null ? null : await this.#footage.including(this.#archive, playerId);
    if (this.#wished !== playerId) return;
    this.#problem.textContent = reply?.ok === false ? reply.error.message : "";
    if (reply?.ok === false) this.#cut(this.#footage, this.#followed);
    else this.#cut(reply?.footage ?? this.#footage, playerId);
  }

  #jump({ time, steps }: Moment): void {
    if (!steps.some((step) => step.player_id === this.#followed)) void this.#follow(null);
    this.#playhead.stopAt(time);
    this.#theatre.stage.caption.scrollIntoView({ block: "nearest" });
  }

  /** Sets up all that stays the same from one frame to the next. */
  #cut(footage: Footage, playerId: string | null): void {
    const { reel, timeline, players, whole } = footage;
    const followed = footage.player(playerId)?.player_id ?? null;
    if (footage !== this.#footage || this.#moments.length === 0) {
      this.#moments = momentsOf(footage);
      this.#highlights.list(this.#moments, reel.duration);
    }
    this.#footage = footage;
    this.#followed = followed;
    this.#beats = followed === null ? reel.beats : beatsOf(reel.beats, followed);
    this.#playhead.timeline = timeline;
    this.#chart.draw(footage, this.#moments, followed);
    this.#transport.offer(players, whole ? "Tous" : "Top 8", followed);
    this.#draw();
  }

  #draw(): void {
    const { time, playing } = this.#playhead;
    const { reel, round } = this.#footage;
    const clock = `${clockTime(Math.min(time, reel.duration))} / ${clockTime(reel.duration)}`;
    if (this.#theatre.clock.textContent !== clock) this.#theatre.clock.textContent = clock;
    const played = playedBy(this.#beats, time);
    const moment = this.#moments[playedBy(this.#moments, time) - 1];
    this.#drawStage(played, moment);
    this.#feed.show(this.#beats, played);
    this.#chart.follow();
    this.#transport.follow();
    this.#highlights.reach(moment);
    this.#standings.show(this.#footage, time, this.#followed);

    clearTimeout(this.#addressing);
    if (playing) return;
    const note = () => history.replaceState(null, "", addressOf(round, this.#bookmark));
    this.#addressing = setTimeout(note, ADDRESS_MS);
  }

  #drawStage(played: number, moment: Moment | undefined): void {
    const { stage } = this.#theatre;
    const { time, playing, ended, timeline, speed } = this.#playhead;
    const { round, players } = this.#footage;
    const [beat, next] = [this.#beats[played - 1], this.#beats[played]];
    stage.speak(!playing);
    if (ended) stage.say(...finale(round));
    else if (!beat) stage.say("C’est parti !", overture(this.#footage));
    else {
      const since = (later: number) =>
        (timeline.positionOf(later) - timeline.positionOf(beat.time)) / speed;
      stage.show(beat, moment?.time === beat.time ? moment : undefined, players);
      stage.trace(beat, playing ? since(time) : Infinity, since(next?.time ?? Infinity));
    }
  }
}
