// What the pages know of each mode. Other code asks this table, and never compares a mode's name.
import type { Round, RoundReport } from "../server/protocol";
import { dayAndMonth } from "./french/dates";
import { challengePage, racePage, roomPage } from "./urls";

export type ModeName = Round["mode"];

interface Mode {
  readonly name: string;
  /** The title of one round, from its day or its level. */
  readonly title?: (scope: string) => string;
  /** Where this round, or another like it, is played. */
  readonly page: (round: Round) => string;
  /** Who a round is played with: anyone, the members of a room, or nobody. */
  readonly company: "public" | "invited" | "alone";
  /** Whether its rounds change the rating. */
  readonly rated?: true;
  /** Whether a player's best score in it is their record. The journey has one for each level. */
  readonly hasRecord?: true;
  /** Whether the server resumes `open` for this request, where it would else end it. */
  readonly resumes?: (open: Round, request: { readonly code?: string | null }) => boolean;
  /** What a player should know before they end a round early. */
  readonly beforeFinishing?: string;
  /** Why the solution is not shown yet. */
  readonly whySecret?: string;
  /** What a ghost race against this round is run from. */
  readonly raceSource?: (round: RoundReport) => string | null;
  /** Whether its results have their own link and rematch, in place of the usual ones. */
  readonly sharesItself?: true;
  /** Whether the words hidden in its grids are the player's own choice, and not a teacher's. */
  readonly ownList?: true;
}

const ONE_ATTEMPT = (where: string) => `C’est ton seul essai ${where}, et il te reste du temps.`;
const STILL_PLAYED = "D’autres jouent encore cette grille : sa solution sera dévoilée";

export const MODES: Record<ModeName, Mode> = {
  arena: {
    name: "Arène publique",
    page: () => "/arene",
    company: "public",
    rated: true,
    hasRecord: true,
    raceSource: ({ round_id, results }) => (results?.[0]?.score ? round_id : null),
  },
  room: {
    name: "Salon privé",
    page: ({ room }) => (room ? roomPage(room) : "/salon"),
    company: "invited",
  },
  daily: {
    name: "Défi du jour",
    title: (day) => `Défi du ${dayAndMonth(day)}`,
    page: () => "/defi",
    company: "alone",
    hasRecord: true,
    resumes: () => true,
    beforeFinishing: ONE_ATTEMPT("du jour"),
    whySecret: `${STILL_PLAYED} demain.`,
    raceSource: ({ day, solution_open }) => (solution_open ? day : null),
  },
  journey: {
    name: "Parcours",
    title: (level) => `Parcours · niveau ${level}`,
    page: ({ level }) => `/parcours/${level ?? 1}`,
    company: "alone",
    whySecret: "Gagne les trois étoiles de ce niveau pour voir sa solution.",
  },
  training: {
    name: "Entraînement",
    page: () => "/entrainement",
    company: "alone",
    beforeFinishing: "Tu verras la solution, et cette grille sera close pour de bon.",
    ownList: true,
  },
  ghost: {
    name: "Course fantôme",
    page: ({ ghosts_of, rival }) => racePage(ghosts_of, rival),
    company: "alone",
  },
  challenge: {
    name: "Grille partagée",
    page: ({ challenge }) => challengePage(challenge ?? ""),
    company: "alone",
    resumes: ({ challenge }, { code }) => challenge === code,
    beforeFinishing: ONE_ATTEMPT("sur cette grille"),
    whySecret: `${STILL_PLAYED} à la date limite.`,
    sharesItself: true,
  },
};

export const isSolo = ({ mode }: Pick<Round, "mode">) => MODES[mode].company === "alone";
export const isPublic = ({ mode }: Pick<Round, "mode">) => MODES[mode].company === "public";
export const playPage = (round: Round) => MODES[round.mode].page(round);

/** A round's mode, with its day or its level. */
export function roundTitle(mode: ModeName, scope: string | number | null): string {
  const { name, title } = MODES[mode];
  return title && scope ? title(String(scope)) : name;
}
