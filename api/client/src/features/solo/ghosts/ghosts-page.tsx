// A race against the players of a past round of the arena, or of a past day.
import { count, ordinal } from "../../../game/french/numbers";
import { roundTitle } from "../../../game/modes";
import { raceStandings } from "../../../game/race-standings";
import { playersAbove } from "../../../game/standings";
import { isDay, replayPage } from "../../../game/urls";
import { PlayScreen } from "../../../round/play/play-screen";
import { nameAsText } from "../../../round/players/names";
import { featuredResult } from "../../../round/results/outcome";
import { COUNTING, Report } from "../../../round/results/report";
import { RaceLeaderboard, RaceLine, useGhosts } from "../../../round/solo/race";
import { FinishButton, SoloRounds, useSolo } from "../../../round/solo/solo-rounds";
import { Again, StartScreen } from "../../../round/solo/start-screen";
import type { Ghosts } from "../../../server/protocol";
import type { SettledRound } from "../../../server/rounds";
import type { Act } from "../../../ui/action";
import { ActionButton } from "../../../ui/buttons";
import { Loaded, Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/parts";

export function GhostsPage({ source }: { source: string | null }) {
  const solo = useSolo("ghost");
  const against = (whom: string) => () =>
    solo.start(isDay(whom) ? { day: whom } : { round_id: whom });
  return (
    <SoloRounds
      solo={solo}
      resumes={({ ghosts_of }) => !source || ghosts_of === source}
      playing={(play) => (
        <PlayScreen play={play} controls={<FinishButton solo={solo} play={play} />}>
          <RaceLeaderboard play={play} title="Face aux fantômes" />
        </PlayScreen>
      )}
      results={(round) => <RaceResults round={round} again={against(round.ghosts_of ?? "")} />}
    >
      {source ? (
        <StartScreen
          art={TRIO}
          eyebrow={isDay(source) ? roundTitle("daily", source) : "Une manche de l’arène"}
          title="Course fantôme"
          text="Même grille, même chrono : les scores des joueurs d’alors remontent sous tes yeux, mot après mot. La course ne compte dans aucun classement."
        >
          <ActionButton class="button primary large" act={against(source)}>
            Lancer la course
          </ActionButton>
        </StartScreen>
      ) : (
        NOBODY_TO_RACE
      )}
    </SoloRounds>
  );
}

const TRIO = (
  <div class="ghost ghost-trio" aria-hidden="true">
    {[200, 80, 330].map((hue) => (
      <span class="avatar" style={{ "--hue": hue }} />
    ))}
  </div>
);

const NOBODY_TO_RACE = (
  <Notice
    dice="BOUH"
    title="Pas de fantôme par ici"
    text="Une course se lance depuis les résultats d’une manche de l’arène, ou depuis un défi passé."
  >
    <a class="button primary" href="/arene">
      Jouer dans l’arène
    </a>
  </Notice>
);

/** Adds the rank that the runner would have had, and each ghost's score. */
export function RaceResults({ round, again }: { round: SettledRound; again?: Act }) {
  const [runner, source] = [featuredResult(round), round.ghosts_of ?? ""];
  function report(field: Ghosts) {
    if (!runner) return <Report round={round} />;
    const { rows, own } = raceStandings(field, runner, Infinity);
    const all = playersAbove(field.scores, -1);
    const shown = field.ghosts.filter(({ player_id }) => player_id !== runner.player_id).length;
    const who = round.me ? "Tu aurais" : `${nameAsText(runner)} aurait`;
    const place = `${ordinal(own.rank)} sur ${(all + 1).toLocaleString("fr")}`;
    return (
      <Report round={round} headline={`${who} fini ${place}`}>
        <Panel class="finish" title="Face aux fantômes">
          <ol>
            {rows.map((row) => (
              <li key={row.player_id}>
                <RaceLine
                  row={row}
                  among={rows}
                  isRunner={row === own}
                  own={row === own && !!round.me}
                />
              </li>
            ))}
          </ol>
          <p>
            {all > shown && `Une sélection parmi ${count(all, "joueur")}. `}Cette course ne compte
            dans aucun classement.
          </p>
        </Panel>
        <div class="actions">
          <Again round={round} act={again} label={again ? "Rejouer" : "Faire la course"} primary />
          <a class="button" href={isDay(source) ? `/defi/${source}` : replayPage(source)}>
            Manche d’origine
          </a>
        </div>
      </Report>
    );
  }
  return (
    <Loaded read={useGhosts(round)} waiting={COUNTING}>
      {report}
    </Loaded>
  );
}
