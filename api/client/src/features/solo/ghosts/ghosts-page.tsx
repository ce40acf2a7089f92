// A race against the players of a past round of the arena, or of a past day.
import { count, ordinal } from "../../../game/french/numbers";
import { roundTitle } from "../../../game/modes";
import { raceStandings } from "../../../game/race-standings";
import { playersAbove } from "../../../game/standings";
import { isDay, replayPage } from "../../../game/urls";
import { PlayScreen } from "../../../round/play/play-screen";
import { nameAsText } from "../../../round/players/names";
import { FaceToFaceButton, WithFaceLink } from "../../../round/results/face-links";
import { featuredResult } from "../../../round/results/outcome";
import { COUNTING, Report } from "../../../round/results/report";
import { RaceLeaderboard, RaceLine, useGhosts } from "../../../round/solo/race";
import { FinishButton, SoloRounds, useSolo } from "../../../round/solo/solo-rounds";
import { Again, StartScreen } from "../../../round/solo/start-screen";
import type { Ghosts, Standing } from "../../../server/protocol";
import type { SettledRound } from "../../../server/rounds";
import type { Act } from "../../../ui/action";
import { ActionButton } from "../../../ui/buttons";
import { Loaded, Notice } from "../../../ui/notice";
import { Panel } from "../../../ui/parts";

/** With a `rival`, that player or hare is the only one to run. */
export function GhostsPage({ source, rival }: { source: string | null; rival?: string | null }) {
  const solo = useSolo("ghost");
  const against =
    (whom: string, alone: string | null = null) =>
    () =>
      solo.start(isDay(whom) ? { day: whom } : { round_id: whom, rival: alone });
  return (
    <SoloRounds
      solo={solo}
      resumes={(open) => !source || (open.ghosts_of === source && open.rival === (rival ?? null))}
      playing={(play) => (
        <PlayScreen play={play} controls={<FinishButton solo={solo} play={play} />}>
          <RaceLeaderboard play={play} title="Face aux fantômes" />
        </PlayScreen>
      )}
      results={(round) => (
        <RaceResults round={round} again={against(round.ghosts_of ?? "", round.rival)} />
      )}
    >
      {source ? (
        <StartScreen
          art={TRIO}
          eyebrow={
            rival
              ? "Un contre un"
              : isDay(source)
                ? roundTitle("daily", source)
                : "Une manche de l’arène"
          }
          title="Course fantôme"
          text={`Même grille, même chrono : ${rival ? "le score de ton adversaire remonte" : "les scores des joueurs d’alors remontent"} sous tes yeux, mot après mot. La course ne compte dans aucun classement.`}
        >
          <ActionButton class="button primary large" act={against(source, rival)}>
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

function againstOneGhost(lead: number): string {
  if (lead === 0) return "Ex æquo avec le fantôme !";
  return lead > 0 ? "Tu bats le fantôme !" : `À ${count(-lead, "point")} du fantôme`;
}

/** Adds the rank that the runner would have had, and each ghost's score. */
export function RaceResults({ round, again }: { round: SettledRound; again?: Act }) {
  const [runner, source] = [featuredResult(round), round.ghosts_of ?? ""];
  function report(field: Ghosts) {
    if (!runner) return <Report round={round} />;
    const { rows, own } = raceStandings(field, runner, Infinity);
    const actions = (
      <div class="actions">
        <Again round={round} act={again} label={again ? "Rejouer" : "Faire la course"} primary />
        {round.rival ? (
          round.me &&
          rows.length + round.hares.length > 1 && (
            <FaceToFaceButton round={round} rival={round.rival} class="button" />
          )
        ) : (
          <a class="button" href={isDay(source) ? `/defi/${source}` : replayPage(source)}>
            Manche d’origine
          </a>
        )}
      </div>
    );
    // Against a hare, or a rival who has since been disqualified.
    if (round.rival && rows.length === 1) return <Report round={round} details={actions} />;
    const all = playersAbove(field.scores, -1);
    const shown = field.ghosts.filter(({ player_id }) => player_id !== runner.player_id).length;
    const who = round.me ? "Tu aurais" : `${nameAsText(runner)} aurait`;
    const place = `${ordinal(own.rank)} sur ${(all + 1).toLocaleString("fr")}`;
    const line = (row: Standing) => (
      <RaceLine row={row} among={rows} isRunner={row === own} own={row === own && !!round.me} />
    );
    const lead = runner.score - (field.ghosts[0]?.score ?? 0);
    const headline = round.rival && round.me ? againstOneGhost(lead) : `${who} fini ${place}`;
    return (
      <Report round={round} headline={headline}>
        <Panel class="finish" title="Face aux fantômes">
          <ol>
            {rows.map((row) => (
              <li key={row.player_id}>
                {round.rival || isDay(source) ? (
                  line(row)
                ) : (
                  <WithFaceLink round={round} row={row} among={rows} own={row === own}>
                    {line(row)}
                  </WithFaceLink>
                )}
              </li>
            ))}
          </ol>
          <p>
            {all > shown && `Une sélection parmi ${count(all, "joueur")}. `}Cette course ne compte
            dans aucun classement.
          </p>
        </Panel>
        {actions}
      </Report>
    );
  }
  return (
    <Loaded read={useGhosts(round)} waiting={COUNTING}>
      {report}
    </Loaded>
  );
}
