// What stays on the big screen until the next round starts: a round's podium, or a match's ceremony.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { count } from "../../../game/french/numbers";
import { teamHeadline } from "../../../game/french/teams";
import type { RevealedWord } from "../../../game/reveal";
import { podiumSteps } from "../../../game/standings";
import { namedTeams } from "../../../game/teams";
import { matchPage } from "../../../game/urls";
import { Awards, MatchHeadline, MatchPodium } from "../../../round/match/awards";
import { mainSense, useWord } from "../../../round/meanings/meaning";
import { nameAsText } from "../../../round/players/names";
import { Podium } from "../../../round/players/ranked";
import { TeamPodium } from "../../../round/teams/team-podium";
import type { MatchStandings, Result, Standing, Team } from "../../../server/protocol";
import { classes } from "../../../ui/hooks";
import { QrCode } from "../code";
import { useRoom } from "../in-room";
import { optionsSummary } from "../options";
import { StartButtons } from "../start";
import { TeamTotals } from "../teams/on-screen";
import { WinningTeams } from "../teams/winners";
import { AllMembers, Shortcut } from "./parts";

interface Props {
  /** They lead back to the round's count. */
  readonly shortcuts: ComponentChildren;
  /** Called once the winner is on screen. */
  readonly onShown: () => void;
}

/** Of the headline at its full size. */
const LETTERS_A_LINE = 20;

function headline(results: readonly Result[], inMatch: boolean): [string, name?: string, string?] {
  const [winner, ...tied] = results.filter(({ rank, score }) => rank === 1 && score > 0);
  if (!winner) return ["Personne ne marque !"];
  if (results.length === 1) return ["Belle chasse, ", nameAsText(winner), " !"];
  if (tied.length) return ["Égalité en tête !"];
  return ["", nameAsText(winner), inMatch ? " gagne la manche !" : " gagne !"];
}

interface PodiumProps extends Props {
  readonly results: readonly Result[];
  readonly teams: readonly Team[] | null;
  readonly words: RevealedWord[];
}

export function PodiumScreen({ results, teams, words, shortcuts, onShown }: PodiumProps) {
  const { room } = useRoom();
  useLayoutEffect(onShown, []);
  const inTeams = teams && namedTeams(teams, []);
  const title = teams
    ? [teamHeadline(teams, "la manche")]
    : headline(results, room.match_length !== null);
  const cancelled = words.filter((word) => word.cancelled).length;
  const best = words.findLast((word) => !word.cancelled && word.path.length > 0)?.display ?? null;
  const meaning = mainSense(useWord(best).data);
  const widestTie = Math.max(
    0,
    ...podiumSteps<Standing>(inTeams ?? results).map(({ length }) => length),
  );
  const fit = classes((!!meaning || widestTie > 1) && "low-steps", widestTie > 2 && "wide-tie");
  return (
    <div class="view podium-screen">
      <section class={`winners ${fit}`}>
        <h2 class={classes(title.join("").length > LETTERS_A_LINE && "long")}>
          {title[0]}
          {title[1] && <bdi>{title[1]}</bdi>}
          {title[2]}
        </h2>
        <div class="word-summary">
          <p>
            {count(words.length, "mot")}
            {cancelled > 0 && `, dont ${count(cancelled, "barré")}`}
          </p>
          {best && (
            <p>
              Le plus beau : <b translate={false}>{best}</b>
            </p>
          )}
          {meaning && (
            <p class="best-word-meaning">
              <span>
                {meaning.reading.lemma !== best && <i>{meaning.reading.lemma} : </i>}
                {meaning.sense}
              </span>
              {meaning.isWiktionnaires && <small>Wiktionnaire, CC BY-SA 4.0</small>}
            </p>
          )}
        </div>
        {inTeams ? <TeamPodium of={inTeams} /> : <Podium of={results} />}
        <footer>
          {!room.locked && <QrCode code={room.code} />}
          <p>
            <b>Prochaine manche</b> {optionsSummary(room)}
          </p>
          <div class="shortcuts">{shortcuts}</div>
        </footer>
      </section>
      {teams ? <TeamTotals width="wide" /> : <AllMembers totals />}
      <StartButtons />
    </div>
  );
}

/** While `unveiling`, the stylesheet brings in the awards, then the podium from the third step up. */
export function CeremonyScreen(props: Props & { match: MatchStandings; unveiling: boolean }) {
  const { match, unveiling, shortcuts, onShown } = props;
  const [listsAll, setListsAll] = useState(false);
  const hasTeams = match.teams.length > 0;
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const animations = unveiling ? stage.current?.getAnimations({ subtree: true }) : [];
    void Promise.allSettled(animations?.map(({ finished }) => finished) ?? []).then(onShown);
  }, []);
  return (
    <div class={classes("view ceremony-screen", unveiling && "unveiling")}>
      {listsAll ? (
        hasTeams ? (
          <TeamTotals width="whole" />
        ) : (
          <AllMembers totals whole />
        )
      ) : (
        <div ref={stage} class="stage">
          <section class="winners">
            {hasTeams ? (
              <WinningTeams of={match} />
            ) : (
              <>
                <MatchHeadline of={match} />
                <MatchPodium of={match} />
              </>
            )}
          </section>
          <Awards of={match} />
        </div>
      )}
      <footer>
        <Shortcut press="C" act={() => setListsAll(!listsAll)}>
          Classement
        </Shortcut>
        {shortcuts}
        <a class="shortcut" href={matchPage(useRoom().room.code, match.match)} target="_blank">
          Résultats à garder
        </a>
        <StartButtons />
      </footer>
    </div>
  );
}
