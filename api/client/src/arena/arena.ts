import { Play, type Seat } from "../play/play-screen";
import { Clock } from "../server/clock";
import { Link } from "../server/connection";
import type { Guest } from "../server/guest";
import type { ArenaSnapshot, Round } from "../server/protocol";
import { isPassing, RETRY_MS } from "../server/reply";
import { button, html } from "../ui/dom";
import { failure, halt, waiting } from "../ui/notice";
import { warnWhenOffline } from "../ui/offline-banner";
import { Screens } from "../ui/screens";
import { resultsPage } from "../ui/urls";
import { Break } from "./break-screen";
import { Presence } from "./idle-detector";

/** The arena's cycle: wait, play, read the results, play again. */
export class Arena {
  readonly #seat: Seat;
  readonly #screens: Screens;
  /** Where to offer results that the next round cut off. */
  readonly #aside: HTMLElement;
  readonly #presence = new Presence(document);
  #nextRoundAt: number | null = null;
  #paused = false;
  /** How many starts, closes and pauses have been announced. */
  #turns = 0;

  constructor(me: Guest, main: HTMLElement, aside: HTMLElement) {
    const link = new Link(me);
    this.#seat = { me, link, clock: new Clock(), ranked: true };
    this.#screens = new Screens(main);
    this.#aside = aside;

    link.onReturn(() => this.refresh());
    link.on("round.started", (round) => this.#onStart(round));
    link.on("round.closed", ({ round_id }) => this.#onClose(round_id));
    link.on("round.settled", ({ round_id }) => {
      this.#screens.current(Break, round_id)?.report.refresh();
    });
    link.on("arena.paused", ({ paused }) => this.#onPause(paused));
    link.on("arena.scheduled", ({ next_round_at }) => {
      this.#nextRoundAt = next_round_at;
      this.#screens.current(Break)?.countDownTo(next_round_at);
    });
    warnWhenOffline(link, main);
  }

  enter(): void {
    this.#presence.reset();
    this.#wait();
    this.#seat.link.open();
  }

  refresh(): void {
    if (this.#seat.link.connected) void this.#join();
  }

  async #join(): Promise<void> {
    const { link, clock } = this.#seat;
    // The clock first, so that a timer is never drawn from the device's own.
    await clock.set(link);
    const turns = this.#turns;
    const snapshot = await link.ask("arena.join", {});
    const again = () => this.refresh();
    if (!link.connected) return;
    // News that overtook the snapshot may have made it stale.
    if (turns !== this.#turns) again();
    else if (snapshot.ok) this.#catchUp(snapshot);
    else if (isPassing(snapshot.error)) setTimeout(again, RETRY_MS);
    else this.#screens.notify(failure(snapshot.error, again));
  }

  #catchUp(snapshot: ArenaSnapshot): void {
    const lastRoundId = snapshot.round?.round_id ?? snapshot.last_round_id;
    this.#nextRoundAt = snapshot.next_round_at;
    this.#paused = snapshot.paused;
    if (snapshot.round?.state === "running") this.#play(snapshot.round).catchUp(snapshot);
    else if (lastRoundId) this.#break(lastRoundId);
    else this.#wait();
  }

  #onStart(round: Round): void {
    this.#turns++;
    // After a very short break, the next start can come before the last close.
    if (this.#presence.gone && !this.#screens.current(Play, round.round_id)) {
      this.#leave();
      return;
    }
    this.#presence.roundStarted(round.round_id);
    this.#nextRoundAt = null;
    this.#play(round);
    void this.#seat.clock.set(this.#seat.link);
  }

  #onClose(roundId: string): void {
    this.#turns++;
    if (!this.#screens.current(Play, roundId)) return;
    if (this.#presence.gone) this.#leave();
    else this.#break(roundId, { justClosed: true });
  }

  #onPause(paused: boolean): void {
    this.#turns++;
    this.#paused = paused;
    this.#nextRoundAt = null;
    const { roundId } = this.#screens;
    if (!roundId) this.#wait();
    else if (this.#screens.current(Break)) this.#break(roundId);
  }

  #wait(): void {
    const alone = html("a", { class: "button primary", href: "/entrainement" }, "M’entraîner");
    this.#screens.notify(
      this.#paused
        ? halt("STOP", "L’arène est en pause", "Ta grille arrivera ici dès la reprise.", alone)
        : waiting("On secoue les dés…", "Ta grille arrive dans un instant."),
    );
  }

  #play(round: Round): Play {
    const { roundId } = this.#screens;
    if (roundId && roundId !== round.round_id) {
      const unread = !this.#screens.current(Break)?.report.shown;
      const link = html(
        "a",
        { href: resultsPage(roundId), target: "_blank" },
        "Derniers résultats",
      );
      this.#aside.replaceChildren(unread ? link : "");
    }
    return this.#screens.show(Play, round.round_id, (until) => new Play(round, this.#seat, until));
  }

  #break(roundId: string, { justClosed = false } = {}): void {
    this.#aside.replaceChildren();
    this.#screens
      .show(Break, roundId, (until) => new Break(roundId, this.#seat.clock, until, justClosed))
      .countDownTo(this.#paused ? "paused" : this.#nextRoundAt);
  }

  #leave(): void {
    this.#seat.link.close();
    this.#aside.replaceChildren();
    const back = button({ class: "button primary" }, () => this.enter(), "Je reviens jouer");
    const why = "Deux manches sans un geste : l’arène continue sans toi.";
    this.#screens.notify(halt("ZZZ", "Toujours là ?", why, back));
    back.focus();
  }
}
