// What a face à face says, to one of its two runners or to anyone else.
import { clockTime, count } from "../../../game/french/numbers";
import { quoted } from "../../../game/french/verdicts";
import type { Grid } from "../../../game/grid";
import type { GapReason } from "../../../server/protocol";

export interface Who {
  readonly name: string;
  readonly isYou: boolean;
}

type Pair = readonly [Who, Who];

const has = ({ name, isYou }: Who) => (isYou ? "tu as" : `${name} a`);
const hasNot = ({ name, isYou }: Who) => (isYou ? "tu n’as" : `${name} n’a`);
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** « toi », or « Bob ». */
export const called = ({ name, isYou }: Who) => (isYou ? "toi" : name);

export const label = (who: Who) => capitalised(called(who));

/** `gap` is the first runner's lead. The subject comes apart, since a long name may be cut short. */
export function gapSentence([first, second]: Pair, gap: number, isFinal: boolean) {
  if (gap === 0) return { subject: "", rest: isFinal ? "Égalité parfaite !" : "À égalité" };
  const { name, isYou } = gap > 0 ? first : second;
  const verb = (isFinal ? "l’emporte" : "mène") + (isYou ? "s" : "");
  const rest = `${verb} de ${count(Math.abs(gap), "point")}`;
  return { subject: isYou ? "Tu" : capitalised(name), rest };
}

export function reasonSentence(reason: GapReason, [first, second]: Pair, grid: Grid): string {
  const [leader, other] = reason.leader === 0 ? [first, second] : [second, first];
  const [own, others] = reason.points;
  const [since = 0, until = 0] = reason.moments[0] ?? [];
  const [points, words] = [count(own, "point"), count(reason.words, "mot")];
  const against = `contre ${others} pour ${called(other)}`;
  const cell = reason.cell ?? 0;
  const corner = `en ${cell < grid.size ? "haut" : "bas"} à ${cell % grid.size ? "droite" : "gauche"}`;
  const sentences: Record<GapReason["cause"], string> = {
    chain: `${has(leader)} enchaîné ${words} en ${quoted(`${reason.stem}…`)} : ${points}${others ? `, ${against} sur ces mots` : ` que ${hasNot(other)} pas`}.`,
    long_words: `${has(leader)} pris ${points} en mots de 6 lettres et plus, ${against}.`,
    corner: `${hasNot(other)} jamais utilisé le ${grid.letters[cell]} du coin ${corner}, dont ${has(leader)} tiré ${words} et ${points}.`,
    silence: `dès ${clockTime(since)}, ${hasNot(other)} rien trouvé pendant ${Math.floor((until - since) / 1000)} secondes, et ${has(leader)} pris ${points}.`,
    cancelled: `${has(other)} perdu ${count(-others, "point")} en mots barrés, contre ${Math.abs(own)} pour ${called(leader)}.`,
    spurt: `de ${clockTime(since)} à ${clockTime(until)}, ${has(leader)} pris ${points}, ${against}.`,
    word: `${has(leader)} trouvé ${quoted(reason.examples[0] ?? "")}, et pas ${called(other)} : ${points}.`,
  };
  return capitalised(sentences[reason.cause]);
}
