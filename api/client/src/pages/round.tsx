// The page `/manche/ID`: the results of a round of any mode.
import type { FunctionComponent } from "preact";

import { ChallengeResults } from "../features/challenge/challenge-results";
import { DailyResults } from "../features/solo/daily/daily-results";
import { RaceResults } from "../features/solo/ghosts/ghosts-page";
import { LevelResults } from "../features/solo/journey/level-page";
import { type ModeName, playPage } from "../game/modes";
import { WeeksWordsOf } from "../round/lists/weeks-words";
import { MarkFollowed } from "../round/players/followed";
import { COUNTING } from "../round/results/report";
import { Results } from "../round/results/results";
import { TeamReport } from "../round/teams/team-report";
import { TournamentRoundLine } from "../round/tournament/announcements";
import type { SettledRound } from "../server/rounds";
import { Connected } from "../site/connected";
import { pageData } from "../site/facts";
import { showPage } from "../site/page";

type ModeResults = FunctionComponent<{ round: SettledRound }>;

/** The usual results, with a link to where such a round is played. */
function leadingTo(label: string): ModeResults {
  return ({ round }) => {
    const link = (
      <a class="button primary" href={playPage(round)}>
        {label}
      </a>
    );
    return (
      <TeamReport round={round} details={link}>
        {round.tournament && <TournamentRoundLine of={round.tournament} />}
        <WeeksWordsOf round={round} />
      </TeamReport>
    );
  };
}

const [ANOTHER, YOUR_TURN] = [leadingTo("Jouer une autre grille"), leadingTo("À toi de jouer")];
const TO_THE_ROOM = leadingTo("Retour au salon");

/** For the round's own players, and for anyone else. */
const RESULTS: Record<ModeName, { readonly own: ModeResults; readonly others: ModeResults }> = {
  arena: { own: ANOTHER, others: YOUR_TURN },
  room: { own: TO_THE_ROOM, others: TO_THE_ROOM },
  daily: { own: DailyResults, others: YOUR_TURN },
  journey: { own: LevelResults, others: YOUR_TURN },
  training: { own: ANOTHER, others: YOUR_TURN },
  ghost: { own: RaceResults, others: RaceResults },
  challenge: { own: ChallengeResults, others: leadingTo("Retour à la grille partagée") },
};

const results = () => (
  <Results roundId={pageData("roundId")}>
    {(round) => {
      const Shown = RESULTS[round.mode][(round.me ?? round.held) ? "own" : "others"];
      const shown = <Shown round={round} />;
      return (round.room ?? round.challenge) ? shown : <MarkFollowed>{shown}</MarkFollowed>;
    }}
  </Results>
);

// Only a player can have a socket. Anyone else still reads the results.
showPage(
  <Connected waiting={COUNTING} refused={results}>
    {results()}
  </Connected>,
);
