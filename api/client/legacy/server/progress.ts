// Requests for the daily challenge, the journey, the arena, the rankings and public cards.
import { request } from "./http";
import type {
  Arena,
  ArenaRounds,
  Day,
  Days,
  Journey,
  PlayerCard,
  Ranking,
  RatingRanking,
  Solution,
  Today,
} from "./protocol";
import { read } from "./read";

const dayUrl = (day: string) => `/api/v1/daily/${encodeURIComponent(day)}`;

export const readToday = () => read<Today>("/api/v1/daily");
export const readPastDays = () => read<Days>("/api/v1/daily/days");
export const readDay = (day: string) => read<Day>(dayUrl(day));
export const readDayRanking = (day: string) => read<Ranking>(`${dayUrl(day)}/ranking`);
export const readDaySolution = (day: string) => read<Solution>(`${dayUrl(day)}/solution`);
export const readJourney = () => read<Journey>("/api/v1/journey");
export const readArenaRanking = (period: string) => read<Ranking>(`/api/v1/rankings/${period}`);
export const readRatingRanking = () => read<RatingRanking>("/api/v1/rankings/rating");
export const readArena = () => request<Arena>("GET", "/api/v1/arena");
export const readPastRounds = () => read<ArenaRounds>("/api/v1/arena/rounds");
export const readPlayerCard = (playerId: string) =>
  read<PlayerCard>(`/api/v1/players/${encodeURIComponent(playerId)}`);
