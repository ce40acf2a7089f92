import { Clock } from "../server/clock";
import type { Guest } from "../server/guest";
import { readToday } from "../server/progress";
import type { Today } from "../server/protocol";
import type { Refusal, Reply } from "../server/reply";
import { readOpenRounds } from "../server/rounds";
import { SoloSession } from "../solo/solo-session";
import { html } from "../ui/dom";
import { actionNotice } from "../ui/notice";
import { summarizeDaily } from "./results-summary";
import { dailyStartScreen } from "./start-screen";

/** Runs the daily challenge's page. Its start screen always shows the day that it would start. */
export class DailyChallenge {
  readonly #solo: SoloSession;
  #waitForMidnight = new AbortController();

  constructor(me: Guest, screen: HTMLElement) {
    this.#solo = new SoloSession(me, screen, { summarize: summarizeDaily });
  }

  async open(): Promise<Refusal | undefined> {
    const [open, today] = await Promise.all([readOpenRounds(), readToday()]);
    if (!open.ok) return open.error;
    if (!today.ok) return today.error;
    // Not taken from `today`, because an attempt begun just before midnight belongs to yesterday.
    const underWay = open.rounds.find(({ mode }) => mode === "daily");
    if (underWay) this.#solo.play(underWay);
    else if (today.attempt) this.#solo.showResults(today.attempt.round_id);
    else this.#showStart(today);
  }

  #showStart(today: Today): void {
    const screen = dailyStartScreen(today, () => this.#start(today.day));
    this.#solo.showStart("daily", screen);
    this.#waitForMidnight.abort();
    this.#waitForMidnight = new AbortController();
    const tick = (seconds: number) => {
      // If this fails, pressing the button checks the day again.
      if (seconds === 0 && screen.isConnected) void this.open();
    };
    new Clock(today.server_time).countDown(today.ends_at, tick, this.#waitForMidnight.signal);
  }

  async #start(shownDay: string): Promise<Reply<unknown>> {
    const today = await readToday();
    if (!today.ok) return today;
    if (today.day !== shownDay) {
      this.#showStart(today);
      return today;
    }
    const reply = await this.#solo.start({ mode: "daily" });
    // Played in another tab, or on another device, since this page was opened.
    if (reply.ok || reply.error.code !== "daily_played") return reply;
    const result = html("a", { class: "button primary", href: "/defi" }, "Voir mon résultat");
    this.#solo.show(actionNotice("FAIT", "Un seul essai par jour", reply.error.message, result));
    return { ok: true };
  }
}
