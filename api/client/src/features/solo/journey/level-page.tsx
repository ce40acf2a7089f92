// One level of the journey: before it, during it, and after it.
import { count } from "../../../game/french/numbers";
import { nextStarSentence } from "../../../game/french/stars";
import { ALL_STARS, lastUnlockedLevel, skipsTo, starsFor } from "../../../game/journey";
import { PlayScreen } from "../../../round/play/play-screen";
import { COUNTING, Report } from "../../../round/results/report";
import { FinishButton, SoloRounds, useSolo } from "../../../round/solo/solo-rounds";
import { Again, StartScreen } from "../../../round/solo/start-screen";
import { useRead } from "../../../server/cache";
import type { Level } from "../../../server/protocol";
import type { SettledRound } from "../../../server/rounds";
import { roundLength } from "../../../site/facts";
import type { Act } from "../../../ui/action";
import { ActionButton } from "../../../ui/buttons";
import { Loaded, Notice } from "../../../ui/notice";
import { regionOf } from "./regions";
import { Stars, Targets, TargetsPanel } from "./stars";

const MAP_LINK = (
  <a class="more-link" href="/parcours">
    Voir la carte
  </a>
);

export function LevelPage({ number }: { number: number }) {
  const solo = useSolo("journey");
  const start = () => solo.start({ level: number });
  return (
    <Loaded read={useRead("GET /journey", {})}>
      {({ levels }) => {
        const level = levels[number - 1];
        if (!level?.unlocked) return <Unavailable level={level} levels={levels} />;
        return (
          <SoloRounds
            solo={solo}
            resumes={(open) => open.level === number}
            playing={(play) => (
              <PlayScreen play={play} controls={<FinishButton solo={solo} play={play} />}>
                <TargetsPanel level={level} play={play} />
              </PlayScreen>
            )}
            results={(round) => <LevelResults round={round} again={start} />}
          >
            <LevelStart level={level} start={start} />
          </SoloRounds>
        );
      }}
    </Loaded>
  );
}

function LevelStart({ level, start }: { level: Level; start: Act }) {
  const { best } = level;
  const art = (
    <div class="trophy">
      <Stars won={level.stars} />
      <span class="level-die" aria-hidden="true">
        {level.level}
      </span>
    </div>
  );
  const text =
    best === null
      ? `${roundLength()} pour décrocher les étoiles. Une seule suffit pour avancer.`
      : `${record(best)} La grille n’a pas changé.`;
  const eyebrow = regionOf(level.level).name;
  return (
    <StartScreen art={art} eyebrow={eyebrow} title={`Niveau ${level.level}`} text={text}>
      <Targets of={level} score={best ?? 0} />
      <ActionButton class="button primary large" act={start}>
        {best === null ? "Jouer" : "Rejouer"}
      </ActionButton>
      {MAP_LINK}
    </StartScreen>
  );
}

/** A level that is locked, or does not exist. */
function Unavailable({ level, levels }: { level: Level | undefined; levels: readonly Level[] }) {
  const open = lastUnlockedLevel(levels);
  const why = level
    ? {
        dice: "CLÉ",
        title: `Le niveau ${level.level} est verrouillé`,
        text: `Gagne une étoile au niveau ${level.level - 1} pour ouvrir celui-ci, ou marque ${count(level.targets.at(-1) ?? 0, "point")} sur un niveau ouvert.`,
      }
    : {
        dice: "HEIN",
        title: "Niveau introuvable",
        text: `Le parcours compte ${levels.length} niveaux.`,
      };
  return (
    <Notice {...why}>
      <a class="button primary" href={`/parcours/${open}`}>
        Aller au niveau {open}
      </a>
    </Notice>
  );
}

const HEADLINES = ["Pas d’étoile cette fois", "Une étoile !", "Deux étoiles !", "Trois étoiles !"];
const KEPT = ["Tu gardes ton étoile", "Tu gardes tes deux étoiles", "Tu gardes tes trois étoiles"];

/** Adds the stars won and the next steps. `again` restarts the level at once. */
export function LevelResults({ round, again }: { round: SettledRound; again?: Act }) {
  const score = round.me?.score ?? 0;
  return (
    <Loaded read={useRead("GET /journey", {}, { since: round.round_id })} waiting={COUNTING}>
      {({ levels }) => {
        const [level, next] = levels.slice((round.level ?? 1) - 1);
        if (!level) return <Report round={round} />;
        const won = starsFor(score, level.targets);
        const headline = won < level.stars ? KEPT[level.stars - 1] : HEADLINES[won];
        const ahead = skipsTo(levels, level.level, score);
        return (
          <Report round={round} headline={headline ?? ""}>
            <div class="trophy">
              <Stars won={Math.max(won, level.stars)} />
            </div>
            <p class="aside-note">{remark(level, score, !next)}</p>
            {ahead && (
              <p class="aside-note">
                <b>Ton score ouvre la route :</b> il vaudrait trois étoiles jusqu’au niveau {ahead}.
                <a class="more-link" href={`/parcours/${ahead}`}>
                  Sauter au niveau {ahead}
                </a>
              </p>
            )}
            <div class="actions">
              <Again round={round} act={again} primary={!next?.unlocked} />
              {next?.unlocked && (
                <a class="button primary" href={`/parcours/${next.level}`}>
                  Niveau suivant
                </a>
              )}
            </div>
            {MAP_LINK}
          </Report>
        );
      }}
    </Loaded>
  );
}

const record = (best: number) => `Ton record : ${count(best, "point")}.`;

function remark({ targets, best, stars }: Level, score: number, isLast: boolean): string {
  if (isLast && stars > 0) return "Tu es au bout du parcours. Chapeau !";
  const lacking = stars === ALL_STARS ? "" : `${nextStarSentence(score, best ?? 0, targets)}. `;
  return lacking + record(best ?? score);
}
