// Requests for the daily challenge, the journey and the rankings.
import type { Solution, Standing } from "./protocol";
import { read } from "./read";

export interface Ranked extends Standing {
  readonly rounds: number;
  readonly wins: number;
}

export interface Ranking {
  readonly players: number;
  readonly ranking: readonly Ranked[];
  readonly next: string | null;
  readonly me: Ranked | null;
}

/** From `score` on, fields are null until it is settled. */
export interface Attempt {
  readonly round_id: string;
  readonly score: number | null;
  readonly rank: number | null;
  readonly percentile: number | null;
}

export interface Day {
  readonly day: string;
  readonly ends_at: number;
  readonly over: boolean;
  readonly players: number;
  readonly attempt: Attempt | null;
}

export interface Today extends Day {
  readonly streak: { readonly current: number; readonly best: number };
  readonly server_time: number;
}

export interface Level {
  readonly level: number;
  /** The scores for one, two and three stars. */
  readonly targets: readonly number[];
  readonly unlocked: boolean;
  readonly best: number | null;
  readonly stars: number;
}

const dayUrl = (day: string) => `/api/v1/daily/${encodeURIComponent(day)}`;

export const readToday = () => read<Today>("/api/v1/daily");
export const readPastDays = () => read<{ days: Day[]; next: string | null }>("/api/v1/daily/days");
export const readDay = (day: string) => read<Day>(dayUrl(day));
export const readDayRanking = (day: string) => read<Ranking>(`${dayUrl(day)}/ranking`);
export const readDaySolution = (day: string) => read<Solution>(`${dayUrl(day)}/solution`);
export const readJourney = () => read<{ levels: Level[] }>("/api/v1/journey");
export const readArenaRanking = (period: string) => read<Ranking>(`/api/v1/rankings/${period}`);
