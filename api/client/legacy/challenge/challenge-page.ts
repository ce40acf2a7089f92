import { raceLeaderboard } from "../ghosts/race-leaderboard";
import type { Level } from "../hares/rivals";
import { readChallenge, readComparison } from "../server/challenges";
import type { Guest } from "../server/guest";
import { readPlayerCard } from "../server/progress";
import type { Challenge } from "../server/protocol";
import type { Refusal, Reply } from "../server/reply";
import { SoloSession } from "../solo/solo-session";
import { weeksWordsChecklist } from "../weeks-words/checklist";
import { announceAnswers } from "./announce-answers";
import { takeJustOpened } from "./challenge-button";
import { closedChallenge, unknownChallenge } from "./closed-screens";
import { summarizeChallenge } from "./results-summary";
import { markAnswersSeen } from "./seen-answers";
import { challengeStartScreen } from "./start-screen";

/** Each of these means that the challenge has changed since the page read it. */
const OUTDATED = ["unknown_challenge", "challenge_played", "challenge_over", "challenge_full"];

/** Runs a challenge's page: the invitation, the reader's one attempt, and then the results. */
export class ChallengePage {
  readonly #me: Guest;
  readonly #code: string;
  readonly #solo: SoloSession;
  #rating: Level | null = null;

  constructor(me: Guest, code: string, screen: HTMLElement) {
    this.#me = me;
    this.#code = code;
    this.#solo = new SoloSession(me, screen, {
      extensions: (context) => [
        raceLeaderboard({ ...context, rating: this.#rating }, "La course"),
        ...weeksWordsChecklist(context.round),
      ],
      summarize: (round) => summarizeChallenge(round, me),
    });
    announceAnswers(code, screen);
  }

  async open(): Promise<Refusal | undefined> {
    const [challenge, card] = await Promise.all([
      readChallenge(this.#code),
      readPlayerCard(this.#me.player_id),
    ]);
    if (card.ok) this.#rating = card.rating;
    if (challenge.ok) return this.#show(challenge);
    if (challenge.error.code !== "unknown_challenge") return challenge.error;
    this.#solo.show(unknownChallenge());
  }

  async #show(challenge: Challenge): Promise<Refusal | undefined> {
    const { code, attempt, over, full, words_open } = challenge;
    const start = (nickname?: string) => this.#start(code, nickname);
    markAnswersSeen(challenge);
    if (attempt?.state === "running") {
      const resumed = await start();
      if (!resumed.ok) return resumed.error;
    } else if (attempt) this.#solo.showResults(attempt.round_id);
    else if (over || full) {
      const comparison = words_open ? await readComparison(code) : null;
      if (comparison?.ok === false) return comparison.error;
      this.#solo.show(closedChallenge(challenge, comparison));
    } else {
      this.#solo.show(challengeStartScreen(challenge, this.#me, start));
      // If this fails, the button is there to try again, and to say why.
      if (takeJustOpened(code)) await start();
    }
  }

  async #start(code: string, nickname?: string): Promise<Reply<unknown>> {
    const reply = await this.#solo.start({ mode: "challenge", code, nickname: nickname ?? null });
    if (reply.ok || !OUTDATED.includes(reply.error.code)) return reply;
    const challenge = await readChallenge(code);
    if (!challenge.ok) return challenge;
    // Its time is up, and the server is about to close it.
    if (challenge.attempt) this.#solo.showResults(challenge.attempt.round_id);
    else await this.#show(challenge);
    return challenge;
  }
}
