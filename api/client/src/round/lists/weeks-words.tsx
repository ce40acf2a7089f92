// The week's words, which a teacher has had hidden in a grid: while it is played, and afterwards.
import { MODES } from "../../game/modes";
import { useRead } from "../../server/cache";
import type { AskedWords, Popular } from "../../server/protocol";
import type { SettledRound } from "../../server/rounds";
import { aboutRound } from "../../site/facts";
import { Icon } from "../../ui/icons";
import { useRootClass } from "../../ui/outside";
import { Meter, Panel, Spoken } from "../../ui/parts";
import { Credit, ShortSense } from "../meanings/meaning";
import { WordButton } from "../meanings/word-chip";
import type { Play } from "../play/play";

export function hiddenWords(amount: number): string {
  return amount === 1
    ? "1 mot de la semaine se cache dans la grille."
    : `${amount} mots de la semaine se cachent dans la grille.`;
}

export function foundBy(finders: number, players: number): string {
  return finders === 0 ? "Trouvé par personne" : `Trouvé par ${finders} sur ${players}`;
}

/** A panel of a `PlayScreen`: a blank for each word, which fills once it is found. None without a list. */
export function Checklist({ play }: { play: Play }) {
  const total = play.round.asked_count;
  useRootClass(total > 0 && "with-checklist");
  if (total === 0) return null;
  const found = play.words.value.filter(({ asked }) => asked);
  return (
    <section class="panel checklist">
      <h2>
        Mots de la semaine{" "}
        <small role="status">
          {found.length === total ? "tous trouvés !" : `${found.length} sur ${total}`}
        </small>
      </h2>
      <ul class="chips">
        {found.map(({ key, display }) => (
          <li key={key} class="chip ticked">
            <Icon name="check" />
            <Spoken>trouvé : </Spoken>
            <span translate={false}>{display}</span>
          </li>
        ))}
        {Array.from({ length: total - found.length }, (_, blank) => (
          <li key={blank} class="chip blank" aria-label="À trouver">
            …
          </li>
        ))}
      </ul>
    </section>
  );
}

interface RecapProps {
  readonly asked: AskedWords;
  /** The keys that the reader found. */
  readonly own?: readonly string[] | undefined;
}

/** What each word means, and how many found it. */
export function WeeksWordsList({ asked: { words, players }, own = [] }: RecapProps) {
  return (
    <ul class="weeks-words">
      {words.map((each) => (
        <Card key={each.word.key} {...each} players={players} own={own.includes(each.word.key)} />
      ))}
    </ul>
  );
}

function Card({ word, finders, players, own }: Popular & { players: number; own: boolean }) {
  return (
    <li>
      <h3>
        <WordButton word={word}>
          <span translate={false}>{word.display}</span>
        </WordButton>
        {own && <Icon name="check" />}
        {own && <Spoken>Tu l’as trouvé.</Spoken>}
      </h3>
      <small>{foundBy(finders, players)}</small>
      <Meter amount={finders} outOf={Math.max(1, players)} />
      <ShortSense of={word.display} />
    </li>
  );
}

export function WeeksWordsPanel(props: RecapProps) {
  return (
    <Panel class="weeks-recap" title="Les mots de la semaine">
      <WeeksWordsList {...props} />
      <Credit />
    </Panel>
  );
}

/** That panel for a round's results, if it had a list. The results can do without it. */
export function WeeksWordsOf({ round }: { round: SettledRound }) {
  const hasList = round.asked_count > 0 && round.solution_open && !MODES[round.mode].ownList;
  const { data } = useRead(
    "GET /rounds/{round_id}/asked-words",
    hasList ? aboutRound(round.round_id) : null,
    { fresh: "told" },
  );
  return data && <WeeksWordsPanel asked={data} own={round.me?.words.map(({ key }) => key)} />;
}
