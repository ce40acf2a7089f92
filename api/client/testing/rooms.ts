// A room, as the server describes it.
import type { Calendar, Member, Player, Room, Snapshot } from "../src/server/protocol";
import { ANA, BOB, player, snapshot } from "./samples";

export const CODE = "AC47KX";

export const member = (who: Player, present = true): Member => ({
  ...who,
  present,
  total: 0,
  previous_total: 0,
  team: null,
});

export const calendar = (fields: Partial<Calendar> = {}): Calendar => ({
  starts_at: null,
  weekly: false,
  rounds: 5,
  running: false,
  next_round_at: null,
  notice: null,
  ...fields,
});

/** Ana's room, with Bob in it, before its first round. */
export const room = (fields: Partial<Room> = {}): Room => ({
  code: CODE,
  name: null,
  creator_id: ANA.player_id,
  co_host_ids: [],
  stand_in_id: null,
  seats: 60,
  public: false,
  club: false,
  club_id: null,
  calendar: calendar(),
  size: 4,
  seconds: 90,
  classic: false,
  rounds: null,
  host_plays: true,
  family: false,
  names: "free",
  teams: 0,
  team_names: [],
  locked: false,
  members: [member(ANA), member(BOB)],
  removed: [],
  screens: 0,
  other_screens: [],
  on_screen: false,
  revealing: false,
  round_ids: [],
  match: 1,
  match_rounds: 0,
  match_length: null,
  words_left: 0,
  standings: [],
  team_standings: [],
  ...fields,
});

/** The answer to a join, between rounds unless `during` has one. */
export const joined = (fields: Partial<Room> = {}, during: Partial<Snapshot> = {}) => ({
  ...snapshot({ round: null, ...during }),
  room: room(fields),
});

export const PLAYED = { round_ids: ["r1"], match_rounds: 1 };
export const CLOSED = { round_id: "r1", crowd: false };

/** « Joueur 1 », « Joueur 2 »…, of whom every third is here. */
export const crowd = (length: number): Member[] =>
  Array.from({ length }, (_, index) => member(player(`Joueur ${index + 1}`), index % 3 === 2));
