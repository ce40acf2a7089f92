// The French sentences about a club's calendar.
import { dayAndTime, hourInParis } from "../../../game/french/dates";
import { count } from "../../../game/french/numbers";
import type { Calendar } from "../../../server/protocol";

type Notice = NonNullable<Calendar["notice"]>;

/** « Chaque semaine · 5 manches · 20:30 à Paris » */
export function calendarDetails(startsAt: number, { weekly, rounds }: Calendar): string {
  const details = [weekly && "Chaque semaine", count(rounds, "manche"), hourInParis(startsAt)];
  return details.filter(Boolean).join(" · ");
}

export const MISHAPS: Record<Notice["kind"], string> = {
  late: "Commencé en retard",
  missed: "Match annulé",
  cut_short: "Match écourté",
  lapsed: "Calendrier arrêté",
};

/** What went wrong with a match that was played. */
export function mishapsOf(match: Record<"late" | "cut_short", boolean>): string[] {
  return (["late", "cut_short"] as const)
    .filter((kind) => match[kind])
    .map((kind) => MISHAPS[kind]);
}

export function noticeText({ kind, due_at }: Notice, now: number): string {
  const match = `Le match prévu ${dayAndTime(due_at, now)}`;
  return {
    late: `${match} a commencé en retard.`,
    missed: `${match} a été annulé : le site était en panne.`,
    cut_short: `${match} a été écourté par une panne du site. Les manches jouées comptent.`,
    lapsed: "Personne n’a joué quatre semaines de suite : le calendrier s’est arrêté.",
  }[kind];
}
