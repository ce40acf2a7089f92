// Answers of the server for the tests, each with whatever fields a test gives it.
import type * as Protocol from "../src/server/protocol";
import type { SettledRound } from "../src/server/rounds";

/** 9:00 on 15 January 2027 in Paris, as in the server's tests. */
export const NOW = Date.UTC(2027, 0, 15, 8);

export const player = (nickname: string): Protocol.Player => ({
  player_id: nickname.toLowerCase(),
  nickname,
  bot: false,
});
export const [ANA, BOB] = [player("Ana"), player("Bob")];

export const round = (fields: Partial<Protocol.Round> = {}): Protocol.Round => ({
  round_id: "r1",
  mode: "arena",
  state: "running",
  grid: "PORT/EIAE/LUNE/SMOT",
  starts_at: NOW,
  ends_at: NOW + 90_000,
  server_time: NOW,
  classic: false,
  revision: false,
  asked_count: 0,
  asked_words: [],
  listed: [],
  hares: [],
  challenge: null,
  tournament: null,
  day: null,
  ghosts_of: null,
  level: null,
  rival: null,
  room: null,
  ...fields,
});

export const snapshot = (fields: Partial<Protocol.Snapshot> = {}): Protocol.Snapshot => ({
  ok: true,
  round: round(),
  playing: true,
  words: [],
  score: 0,
  asked_found: [],
  hint: null,
  leaderboard: null,
  lengths: null,
  server_time: NOW,
  ...fields,
});

/** A common word worth one point, with no path. */
export const word = (
  display: string,
  fields: Partial<Protocol.SolutionWord & Protocol.ResultWord> = {},
) => ({
  key: display.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase(),
  display,
  spellings: [display],
  lemmas: [display],
  points: 1,
  path: [],
  common: true,
  crude: false,
  cancelled: false,
  ...fields,
});

export const result = (
  who: Protocol.Player,
  rank: number,
  words: readonly string[],
): Protocol.Result => ({
  ...who,
  rank,
  score: words.length,
  words: words.map((each) => word(each)),
  played: true,
  rating: null,
  team: null,
});

/** A settled round, as Ana reads it. */
export const report = (
  results: readonly Protocol.Result[],
  fields: Partial<SettledRound> = {},
): SettledRound => ({
  ...round(),
  state: "settled",
  results,
  me: results.find(({ player_id }) => player_id === ANA.player_id) ?? null,
  players: results.length,
  contestants: results.filter(({ played }) => played).length,
  next: null,
  teams: null,
  share_key: null,
  solution_open: true,
  disqualified: false,
  held: null,
  set_aside: null,
  interrupted: false,
  rating_due: false,
  records: [],
  overall: null,
  ...fields,
});

/** Tonight's, before it begins. */
export const tournament = (
  fields: Partial<Protocol.TournamentStandings> = {},
): Protocol.TournamentStandings => ({
  tournament_id: "t1",
  name: "Tournoi du soir",
  starts_at: NOW + 12 * 3_600_000,
  rounds: 5,
  state: "planned",
  finished: false,
  round_ids: [],
  began_at: null,
  late: false,
  resumed: false,
  called_off: null,
  players: 0,
  first: null,
  tied: false,
  counted: 0,
  standings: [],
  awards: [],
  hares: [],
  me: null,
  next: null,
  ...fields,
});

/** What fair play saw in that round, `elapsed` milliseconds into it. */
export const evidence = (elapsed: number): Protocol.Evidence => ({
  round_id: "r1",
  kind: "order",
  text: "a envoyé ses mots de A à Z",
  at: NOW + elapsed,
  elapsed,
});
