// Requests for the daily challenge, the journey and the rankings.
import type { Day, Days, Journey, Ranking, Solution, Today } from "./protocol";
import { read } from "./read";

const dayUrl = (day: string) => `/api/v1/daily/${encodeURIComponent(day)}`;

export const readToday = () => read<Today>("/api/v1/daily");
export const readPastDays = () => read<Days>("/api/v1/daily/days");
export const readDay = (day: string) => read<Day>(dayUrl(day));
export const readDayRanking = (day: string) => read<Ranking>(`${dayUrl(day)}/ranking`);
export const readDaySolution = (day: string) => read<Solution>(`${dayUrl(day)}/solution`);
export const readJourney = () => read<Journey>("/api/v1/journey");
export const readArenaRanking = (period: string) => read<Ranking>(`/api/v1/rankings/${period}`);
