import type { Round } from "../server/protocol";
import { dayAndMonth } from "./dates";

export type Mode = Round["mode"];

export const MODE_NAMES: Record<Mode, string> = {
  arena: "Arène publique",
  room: "Salon privé",
  daily: "Défi du jour",
  journey: "Parcours",
  training: "Entraînement",
  ghost: "Course fantôme",
  challenge: "Grille partagée",
};

/** A round's mode, with its day or its level. */
export function roundTitle(mode: Mode, scope: string | number | null): string {
  if (mode === "daily" && scope) return `Défi du ${dayAndMonth(String(scope))}`;
  if (mode === "journey" && scope) return `Parcours · niveau ${scope}`;
  return MODE_NAMES[mode];
}
