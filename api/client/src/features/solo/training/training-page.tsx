import { LeftOver } from "../../../round/lists/list-field";
import { Report } from "../../../round/results/report";
import type { Solo } from "../../../round/solo/solo";
import { SoloRounds, useSolo } from "../../../round/solo/solo-rounds";
import { Emblem, StartScreen } from "../../../round/solo/start-screen";
import type { SettledRound } from "../../../server/rounds";
import { ActionButton } from "../../../ui/buttons";
import { DialogButton } from "../../../ui/dialog";
import { Icon } from "../../../ui/icons";
import { Panel } from "../../../ui/parts";
import { AskedWord, leftOver } from "./asked-words";
import { DiceDialog, WordsDialog } from "./made-to-order";
import { TrainingScreen } from "./training-screen";

export function TrainingPage() {
  const solo = useSolo("training");
  return (
    <SoloRounds
      solo={solo}
      playing={(play) => <TrainingScreen solo={solo} play={play} />}
      results={(round) => <TrainingResults solo={solo} round={round} />}
    >
      <StartScreen
        art={<Emblem rows="SANS/CHRO/ZEON/NUIT" word="CHRONO" />}
        eyebrow="Entraînement"
        title="Prends ton temps"
        text="Pas de chrono, des indices à volonté, et toute la solution quand tu décides de t’arrêter."
      >
        <Choices solo={solo} />
        <p class="aside-note">Tu peux partir et revenir : ta grille t’attend 24 heures.</p>
      </StartScreen>
    </SoloRounds>
  );
}

const label = (title: string, note: string) => (
  <>
    {title} <small>{note}</small>
  </>
);

/** Every way to start: a new grid of either size, or one that is made to order. */
function Choices({ solo }: { solo: Solo }) {
  return (
    <div class="training-choices">
      <ActionButton class="button primary" act={() => solo.start({ size: 4 })}>
        {label("Grille 4×4", "100 mots au moins")}
      </ActionButton>
      <ActionButton class="button primary" act={() => solo.start({ size: 5 })}>
        {label("Grille 5×5", "250 mots au moins")}
      </ActionButton>
      <ActionButton class="button study" act={() => solo.start({ revise: true })}>
        <span>
          <Icon name="star" /> Ta grille de révision{" "}
        </span>
        <small>Bâtie autour des mots qui t’échappent</small>
      </ActionButton>
      <DialogButton aria-haspopup="dialog" label={label("Avec tes mots", "Jusqu’à 40")}>
        <WordsDialog solo={solo} words={[]} />
      </DialogButton>
      <DialogButton aria-haspopup="dialog" label={label("Avec tes dés", "Recopie une grille")}>
        <DiceDialog solo={solo} />
      </DialogButton>
    </div>
  );
}

/** For a grid that was built around some words, says how many of them were found. */
function TrainingResults({ solo, round }: { solo: Solo; round: SettledRound }) {
  const { asked_words: asked, revision, me } = round;
  const choices = <Choices solo={solo} />;
  if (asked.length === 0) return <Report round={round}>{choices}</Report>;
  const found = asked.filter((key) => me?.words.some((word) => word.key === key));
  const all = found.length === asked.length;
  const headline = all ? "Sans faute !" : `${found.length} sur ${asked.length} dans ta liste`;
  const next = all ? "Ils quittent ta liste." : "Ceux qui t’ont échappé restent dans ta liste.";
  return (
    <Report round={round} headline={headline}>
      <Panel class="asked" title={revision ? "Ta révision" : "Ta liste"}>
        <p class="chips">
          {asked.map((key) => (
            <AskedWord key={key} round={round} word={key} found={found.includes(key)} />
          ))}
        </p>
        {revision && <p class="remark">{next}</p>}
      </Panel>
      <LeftOver words={leftOver(round)}>
        <DialogButton label="Une grille pour la suite">
          <WordsDialog solo={solo} words={leftOver(round)} />
        </DialogButton>
      </LeftOver>
      {choices}
    </Report>
  );
}
