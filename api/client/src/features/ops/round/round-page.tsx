// One round: its state, its timeline, the attempts to settle it, its players and its events.
import { Grid } from "../../../game/grid";
import { replayPage, resultsPage } from "../../../game/urls";
import { Board } from "../../../round/board/board";
import { useRead } from "../../../server/cache";
import type { RoundDetails, RoundSummary, Trouble } from "../../../server/protocol";
import { Panel } from "../../../ui/parts";
import { Badge, ErrorText, RetryButton, VerifyButton } from "../components/labels";
import { capitalise, count, dateAndTime, day, duration, timeToMillisecond } from "../format";
import { LIVE, Live } from "../live";
import { Attempts, Events, Players } from "./tables";

export function RoundPage({ round_id }: { round_id: string }) {
  return (
    <Live read={useRead("GET /ops/rounds/{round_id}", { round_id }, LIVE)}>
      {(details) => (
        <>
          <Summary {...details.round} />
          {details.differs && (
            <section class="trouble" data-state="critical" aria-label="Trouble">
              <h2>This round differs from its events, and is left unpacked. Verify says how.</h2>
            </section>
          )}
          <div class="columns">
            <div class="round-facts">
              <Timeline {...details} />
              {details.grid && (
                <Panel class="letters" title="Grid">
                  <Board grid={new Grid(details.grid)} lang="fr" />
                </Panel>
              )}
            </div>
            <div class="round-tables">
              <Attempts {...details} />
              <Players {...details} />
              <Events {...details} />
            </div>
          </div>
        </>
      )}
    </Live>
  );
}

const ADVICE: Record<Trouble, string> = {
  overdue: "No worker has settled this round. The overview says why.",
  failing: "Settlement failed. It is tried again after a wait that doubles each time.",
  parked: "Settlement failed too often, and is parked. Remove the cause, then retry.",
};
const UNCLOSED = "Its time is up, but no clock has closed it. Verify it, and read the web log.";

function Summary(round: RoundSummary) {
  const { round_id, mode, state, trouble, players, starts_at } = round;
  const facts = [capitalise(mode), players !== null && count(players, "player")];
  return (
    <>
      <div class="toolbar">
        <p class="round-summary">
          <Badge state={trouble ?? state} />
          {[...facts, dateAndTime(starts_at)].filter(Boolean).join(" · ")}
        </p>
        <div class="buttons">
          <a class="button small" href={resultsPage(round_id)}>
            Results
          </a>
          {state !== "running" && (
            <a class="button small" href={replayPage(round_id)}>
              Replay
            </a>
          )}
          <a class="button small" href={`/api/v1/ops/rounds/${round_id}/events.jsonl`} download>
            Download events
          </a>
          <VerifyButton {...round} />
          {state === "closed" && <RetryButton {...round} />}
        </div>
      </div>
      {trouble && (
        <section class="trouble" data-state={trouble} aria-label="Trouble">
          <h2>{state === "running" ? UNCLOSED : ADVICE[trouble]}</h2>
          <ErrorText error={round.error} />
        </section>
      )}
    </>
  );
}

const NEXT_STEP = { running: "Round closed", closed: "Round settled", settled: null };

/** Turns "RoundClosed" into "Round closed". */
const inWords = (name: string) => name.replace(/\B[A-Z]/g, (first) => ` ${first.toLowerCase()}`);

function Timeline({ round, timeline }: RoundDetails) {
  // A solo round may be ended early, and then its deadline never comes.
  const steps = timeline.filter(
    ({ at, what }) => what !== "Deadline" || at <= (round.closed_at ?? at),
  );
  return (
    <Panel class="timeline" title="Timeline">
      <ol>
        {steps.map(({ at, what }, index) => {
          const previous = steps[index - 1]?.at ?? at;
          return (
            <li class={what === "Deadline" && round.state === "running" ? "awaited" : ""}>
              <b>{inWords(what)}</b>
              <time>
                {timeToMillisecond(at)}
                {(index === 0 || day(previous) !== day(at)) && ` · ${day(at)}`}
              </time>
              <small>{at !== previous && `+${duration(at - previous)}`}</small>
            </li>
          );
        })}
        {NEXT_STEP[round.state] && (
          <li class="awaited">
            <b>{NEXT_STEP[round.state]}</b>
            <time>not yet</time>
          </li>
        )}
      </ol>
    </Panel>
  );
}
