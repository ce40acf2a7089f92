// The top of a round's results: the headline, the score and the podium.
import { count, ordinal } from "../../game/french/numbers";
import { recordHeadline } from "../../game/french/records";
import { isPublic, isSolo, roundTitle } from "../../game/modes";
import type { Result } from "../../server/protocol";
import type { SettledRound } from "../../server/rounds";
import { Announce, type Parent } from "../../ui/parts";
import { hareVerdict } from "../hares/verdict";
import { nameAsText } from "../players/names";
import { Podium } from "../players/ranked";
import { Withheld } from "../players/withheld";

/** The result that the page is about: the reader's or, in someone else's solo round, that player's. */
export function featuredResult(round: SettledRound): Result | null {
  return round.me ?? (isSolo(round) ? (round.results[0] ?? null) : null);
}

export function racedHares({ me, hares }: SettledRound): boolean {
  return !!me?.played && hares.length > 0;
}

function racedOnlyHares(round: SettledRound): boolean {
  return round.contestants === 1 && racedHares(round);
}

export function usualHeadline(round: SettledRound): string {
  const { me, contestants, results } = round;
  if (round.disqualified) return "Ton score est annulé";
  if (round.held) return "Ta manche est retenue";
  if (!me) {
    const player = featuredResult(round);
    return player ? `La chasse de ${nameAsText(player)}` : "Résultats de la manche";
  }
  if (!me.played) return "Manche passée sans toi";
  if (me.words.length === 0) return "Bredouille !";
  if (me.score === 0) return "Tout est barré !";
  if (racedOnlyHares(round)) return hareVerdict(round.hares, me.score).headline;
  if (contestants === 1) return "Belle chasse !";
  if (me.rank > 1) return `Tu finis ${ordinal(me.rank)} sur ${contestants}`;
  return results[1]?.rank === 1 ? "Égalité en tête !" : "Tu gagnes la manche !";
}

/** `total` counts the grid's words, and is 0 while they are secret. A child replaces the podium. */
export function Outcome({
  round,
  headline,
  total,
  children,
}: Parent & {
  round: SettledRound;
  headline: string;
  total: number;
}) {
  const { mode, day, level, me, records } = round;
  // A personal best comes first, and the headline that it replaces goes under it.
  const record = me && records.length > 0 && recordHeadline(records, me);
  return (
    <section class="outcome">
      {isSolo(round) && <p class="eyebrow">{roundTitle(mode, day ?? level)}</p>}
      <h2 class={record ? "record" : undefined}>{record || headline}</h2>
      {record && <strong>{headline}</strong>}
      <p>
        {round.disqualified
          ? "Une disqualification a été prononcée pour cette manche."
          : round.held
            ? "Elle ne compte dans aucun classement."
            : scoreSentence(featuredResult(round), total)}
      </p>
      <Withheld {...round} />
      {children ??
        (!isSolo(round) && !racedOnlyHares(round) && (
          <Podium of={round.results} isPublic={isPublic(round)} />
        ))}
      <Announce text={record || headline} />
    </section>
  );
}

function scoreSentence(result: Result | null, total: number): string {
  if (!result?.played) return total ? `La grille cachait ${count(total, "mot")}.` : "";
  const { score, words } = result;
  const outOf = total ? ` sur ${total}` : "";
  const cancelledCount = words.filter((word) => word.cancelled).length;
  const cancelled = cancelledCount ? `, dont ${count(cancelledCount, "barré")}` : "";
  return `${count(score, "point")} · ${count(words.length, "mot")}${outOf}${cancelled}`;
}
