// Generated from the server's pydantic models by `make types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
  schemas: {
    readonly AboutMember: {
      readonly code: string;
      readonly player_id: string;
    };
    readonly AboutRoom: {
      readonly code: string;
    };
    readonly AboutRound: {
      readonly round_id: string;
    };
    readonly Ack: {
      readonly ok: boolean;
    };
    /** @enum {string} */
    readonly Action:
      | "clear"
      | "uphold"
      | "set_aside"
      | "restore"
      | "ban"
      | "unban"
      | "rename"
      | "reset_nickname"
      | "unlock_name";
    readonly Activity: {
      readonly last_word_at: number | null;
      readonly player_id: string;
      readonly score: number;
      readonly words: number;
    };
    readonly Advice: {
      readonly cells: readonly components["schemas"]["CellUse"][];
      readonly near_misses: readonly components["schemas"]["NearMiss"][];
      /** @description The cells that were most overlooked. */
      readonly neglected: readonly number[];
      readonly points_left: number;
      /** @description The missed words that most `rivals` found. A daily's rivals are its first 500 players. */
      readonly popular: readonly components["schemas"]["Popular"][];
      readonly rivals: number;
    };
    readonly Alive: {
      readonly ok: boolean;
    };
    readonly Answer: {
      readonly bot: boolean;
      readonly ended_at: number;
      readonly nickname: string;
      readonly player_id: string;
      readonly score: number;
    };
    /** @description It never holds a grid. With no round and none to come, the next visitor starts one. */
    readonly Arena: {
      readonly bots: number;
      readonly ends_at: number | null;
      readonly next_round_at: number | null;
      readonly online: number;
      readonly paused: boolean;
      readonly round_id: string | null;
      readonly server_time: number;
      readonly tournament: components["schemas"]["Tournament"] | null;
    };
    readonly ArenaPaused: {
      readonly paused: boolean;
    };
    readonly ArenaRound: {
      readonly changed_at: number;
      /** Format: date */
      readonly day: string;
      readonly ends_at: number;
      readonly first: components["schemas"]["Standing"] | null;
      readonly players: number;
      readonly round_id: string;
      readonly winners: readonly components["schemas"]["Standing"][];
    };
    readonly ArenaRounds: {
      readonly next: string | null;
      readonly rounds: readonly components["schemas"]["ArenaRound"][];
    };
    readonly ArenaScheduled: {
      readonly next_round_at: number;
    };
    readonly ArenaSnapshot: {
      readonly asked_found: readonly string[];
      readonly hint: components["schemas"]["Hint"] | null;
      readonly last_round_id: string | null;
      readonly leaderboard: components["schemas"]["Leaderboard"] | null;
      readonly lengths: readonly (readonly [number, number])[] | null;
      readonly next_round_at: number | null;
      readonly next_tournament: components["schemas"]["Tournament"] | null;
      readonly ok: boolean;
      readonly paused: boolean;
      readonly playing: boolean;
      readonly round: components["schemas"]["Round"] | null;
      readonly score: number;
      readonly server_time: number;
      readonly words: readonly components["schemas"]["OwnWord"][];
    };
    readonly AskedName: {
      readonly asked: string;
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
    };
    readonly AskedNames: {
      readonly players: readonly components["schemas"]["AskedName"][];
    };
    readonly AskedWords: {
      readonly players: number;
      readonly words: readonly components["schemas"]["Popular"][];
    };
    readonly Assign: {
      readonly code: string;
      readonly player_id: string;
      readonly team: number;
    };
    /** @description From `score` on, fields are null until it is settled. */
    readonly Attempt: {
      /** @description The share of the other players who scored less. */
      readonly percentile: number | null;
      readonly rank: number | null;
      readonly round_id: string;
      readonly score: number | null;
      readonly state: components["schemas"]["State"];
      readonly words: number | null;
    };
    readonly AuditEntry: {
      readonly action: string;
      readonly actor: string;
      readonly at: number;
      readonly entry_id: string;
      readonly outcome: string;
      readonly subject: string;
    };
    readonly AuditLog: {
      readonly entries: readonly components["schemas"]["AuditEntry"][];
      readonly next: string | null;
    };
    readonly Award: {
      readonly bot: boolean;
      readonly kind: components["schemas"]["AwardKind"];
      readonly nickname: string;
      readonly player_id: string;
      readonly value: number;
      readonly word: string | null;
    };
    /** @enum {string} */
    readonly AwardKind: "longest_word" | "most_unique" | "best_progress";
    readonly Backlog: {
      readonly oldest_at: number | null;
      readonly waiting: number;
    };
    readonly BestWord: {
      readonly display: string;
      readonly key: string;
      readonly round_id: string;
    };
    readonly BigScreen: {
      readonly number: number;
      readonly player_id: string;
      readonly trusted: boolean;
    };
    readonly Calendar: {
      readonly next_round_at: number | null;
      readonly notice: components["schemas"]["CalendarNotice"] | null;
      readonly rounds: number;
      readonly running: boolean;
      readonly starts_at: number | null;
      readonly weekly: boolean;
    };
    readonly CalendarAddress: {
      readonly path: string;
    };
    readonly CalendarNotice: {
      readonly due_at: number;
      /** @enum {string} */
      readonly kind: "late" | "missed" | "cut_short" | "lapsed";
    };
    readonly Case: {
      readonly bot: boolean;
      readonly evidence: readonly components["schemas"]["Evidence"][];
      readonly gravity: number;
      readonly nickname: string;
      readonly opened_at: number;
      readonly player_id: string;
      readonly reported_for: readonly components["schemas"]["ReportReason"][];
      readonly reports: number;
      readonly review_asked: boolean;
      readonly set_aside: boolean;
    };
    readonly Cases: {
      readonly cases: readonly components["schemas"]["Case"][];
      readonly next: string | null;
      readonly total: number;
    };
    /** @enum {string} */
    readonly Cause: "operator" | "outage" | "pause";
    /** @description How many found words cross a cell, and how many missed ones can, by any of their paths. */
    readonly CellUse: {
      readonly missed: number;
      readonly used: number;
    };
    readonly Chain: {
      readonly stem: string;
      /** @description The `index` of each of its words. */
      readonly steps: readonly number[];
    };
    /** @description It holds nothing of the grid. */
    readonly Challenge: {
      readonly asked_count: number;
      readonly attempt: components["schemas"]["Attempt"] | null;
      readonly code: string;
      readonly creator: components["schemas"]["Player"];
      readonly ends_at: number;
      readonly full: boolean;
      readonly is_teacher: boolean;
      /** @description For its creator: the words of their list that found no room. */
      readonly left_over: readonly string[];
      readonly me: components["schemas"]["Challenger"] | null;
      readonly name: string | null;
      readonly next: string | null;
      readonly over: boolean;
      readonly players: number;
      /** @description Until homework ends, a pupil is shown their own row alone. */
      readonly ranking: readonly components["schemas"]["Challenger"][];
      /** @description For those who played, once one of them has asked for it. */
      readonly rematch: components["schemas"]["ChallengeLink"] | null;
      /** @description For its creator: those whom they took out of the ranking. */
      readonly removed: readonly components["schemas"]["Player"][];
      readonly server_time: number;
      readonly size: number;
      readonly words_open: boolean;
    };
    readonly ChallengeLink: {
      readonly code: string;
      readonly ends_at: number;
    };
    readonly Challenger: {
      /** @description How many of the words around which the grid was built. */
      readonly asked_found: number;
      readonly best: number;
      readonly bot: boolean;
      readonly ended_at: number;
      readonly nickname: string;
      readonly player_id: string;
      readonly rank: number;
      readonly round_id: string;
      readonly rounds: number;
      readonly score: number;
      readonly wins: number;
      readonly words: number;
    };
    readonly CloseUp: {
      readonly chains: readonly components["schemas"]["Chain"][];
      readonly highlights: readonly components["schemas"]["Highlight"][];
    };
    readonly ClubSeason: {
      readonly best: number;
      readonly calendar: components["schemas"]["Calendar"];
      readonly club_id: string | null;
      readonly matches: readonly components["schemas"]["PastMatch"][];
      readonly missed: readonly number[];
      readonly month: string;
      readonly months: readonly string[];
      readonly name: string | null;
      readonly standings: readonly components["schemas"]["SeasonRow"][];
    };
    readonly ComparedWord: {
      readonly display: string;
      readonly finders: readonly string[];
      readonly key: string;
      readonly points: number;
    };
    readonly Comparison: {
      readonly asked: readonly components["schemas"]["Popular"][];
      readonly grid: string;
      readonly players: readonly components["schemas"]["Player"][];
      readonly words: readonly components["schemas"]["ComparedWord"][];
    };
    readonly Configure: {
      readonly classic?: boolean | null;
      readonly code: string;
      readonly family?: boolean | null;
      readonly host_plays?: boolean | null;
      readonly locked?: boolean | null;
      readonly name?: string | null;
      readonly names?: ("free" | "proposed" | "approved") | null;
      readonly public?: boolean | null;
      readonly rounds?: number | null;
      readonly seats?: number | null;
      readonly seconds?: (90 | 180) | null;
      readonly size?: (4 | 5) | null;
      /** @description 0, or from 2 to 8. */
      readonly teams?: number | null;
      /** @description Words to build the grid around. */
      readonly words?: readonly string[] | null;
    };
    readonly Configured: {
      readonly left_out: readonly components["schemas"]["LeftOut"][];
      readonly ok: boolean;
      readonly room: components["schemas"]["Room"];
    };
    readonly Corrections: {
      readonly mark: string;
    };
    readonly CurrentNotice: {
      readonly notice: components["schemas"]["Notice"] | null;
    };
    readonly Dashboard: {
      readonly arena_paused: boolean;
      readonly backup_alarm: string | null;
      readonly backup_sent: boolean;
      readonly cases: components["schemas"]["Backlog"];
      readonly chart: readonly components["schemas"]["Point"][];
      readonly disk: components["schemas"]["Disk"] | null;
      readonly health: components["schemas"]["Health"];
      readonly last_backup_at: number | null;
      readonly players_online: number;
      readonly processes: readonly components["schemas"]["Process"][];
      readonly queue_depth: number | null;
      readonly rounds: {
        readonly [key: string]: number;
      };
      readonly rounds_to_rate: number;
      readonly rounds_to_recount: number;
      readonly server_time: number;
      readonly stock: readonly components["schemas"]["StockLevel"][];
      readonly unsettled: readonly components["schemas"]["RoundSummary"][];
      readonly verification: components["schemas"]["Verification"];
    };
    readonly Day: {
      readonly attempt: components["schemas"]["Attempt"] | null;
      /** Format: date */
      readonly day: string;
      readonly ends_at: number;
      readonly over: boolean;
      readonly players: number;
    };
    readonly Days: {
      readonly days: readonly components["schemas"]["Day"][];
      readonly next: string | null;
    };
    readonly Decision: {
      readonly action: components["schemas"]["Action"] | "undo";
      readonly at: number;
      readonly by: string;
      readonly former_names: readonly string[];
      readonly note: string;
      readonly number: number;
      readonly text: string;
      readonly undone: boolean;
    };
    readonly Definition: {
      readonly lemma: string;
      readonly model_written: boolean;
      readonly senses: readonly string[];
    };
    /** @description The label and the times are null for a device that has not come back since release 0.1. */
    readonly Device: {
      readonly created_at: number | null;
      readonly current: boolean;
      readonly device_id: string;
      readonly label: string | null;
      readonly seen_at: number | null;
    };
    readonly Devices: {
      readonly devices: readonly components["schemas"]["Device"][];
    };
    readonly Disk: {
      readonly days_left: number | null;
      readonly free: number;
      readonly total: number;
    };
    readonly DrawTeams: {
      readonly at_random?: boolean;
      readonly code: string;
    };
    readonly Effort: {
      readonly ended_at: number;
      readonly long_words: number;
      readonly words: number;
    };
    readonly Empty: Record<string, never>;
    readonly Event: {
      readonly data: {
        readonly [key: string]: unknown;
      };
      readonly type: string;
      readonly version: number;
    };
    readonly EventList: {
      readonly events: readonly components["schemas"]["Event"][];
      readonly next: string | null;
    };
    readonly Evidence: {
      readonly at: number;
      readonly elapsed: number;
      /** @enum {string} */
      readonly kind: "order" | "choice" | "number" | "longest" | "opening";
      readonly round_id: string;
      readonly text: string;
    };
    /**
     * @description Why a word that exists does not count.
     * @enum {string}
     */
    readonly Exclusion: "hyphen" | "apostrophe" | "proper_noun" | "abbreviation" | "fragment";
    readonly Explanation: {
      readonly reasons: readonly string[];
      readonly review: components["schemas"]["Review"];
    };
    readonly FaceToFace: {
      readonly can_race: boolean;
      readonly reasons: readonly components["schemas"]["GapReason"][];
      readonly sides: readonly [components["schemas"]["Side"], components["schemas"]["Side"]];
    };
    readonly Featured: {
      readonly bot: boolean;
      readonly curve: readonly (readonly [number, number])[];
      readonly nickname: string;
      readonly player_id: string;
      readonly rank: number;
      readonly score: number;
    };
    /** @description Someone who is banned or set aside has no rating here, and is never online. */
    readonly Followed: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly online: boolean;
      readonly player_id: string;
      readonly rating: components["schemas"]["Rating"] | null;
    };
    readonly Follows: {
      readonly players: readonly components["schemas"]["Followed"][];
    };
    /**
     * @description Which words a reason is about.
     *
     *     `chain`: of one chain. `long_words`: of six letters or more. `corner`: through a corner that
     *     none of the other's words can cross. `silence`: found while the other found none, for 20 s or
     *     more. `cancelled`: struck by the classic rule. Two only make up the number: `spurt`, of the best
     *     15 s, and `word`, the best one that the other lacks.
     * @enum {string}
     */
    readonly GapCause:
      "chain" | "long_words" | "corner" | "silence" | "cancelled" | "spurt" | "word";
    readonly GapReason: {
      readonly cause: components["schemas"]["GapCause"];
      readonly cell: number | null;
      readonly examples: readonly string[];
      /** @description The index in `sides` of the one that gained by it. */
      readonly leader: number;
      /** @description From when to when, in milliseconds since the start. */
      readonly moments: readonly (readonly [number, number])[];
      /** @description What its words gave the leader, then the other, at the count. */
      readonly points: readonly [number, number];
      readonly stem: string | null;
      readonly words: number;
    };
    readonly Ghost: {
      readonly bot: boolean;
      readonly curve: readonly (readonly [number, number])[];
      readonly nickname: string;
      readonly player_id: string;
      readonly score: number;
    };
    readonly Ghosts: {
      /** @description Nine at most, from the best to the last who scored. */
      readonly ghosts: readonly components["schemas"]["Ghost"][];
      /** @description Of all the other recorded players, as in `leaderboard`. */
      readonly scores: readonly (readonly [number, number])[];
    };
    readonly Hare: {
      readonly curve: readonly (readonly [number, number])[];
      readonly name: string;
      readonly rating: number;
      readonly score: number;
    };
    readonly HareScore: {
      readonly name: string;
      readonly score: number;
    };
    readonly HaresWords: {
      readonly hares: readonly components["schemas"]["HareWords"][];
    };
    readonly HareWords: {
      readonly name: string;
      readonly words: readonly components["schemas"]["SolutionWord"][];
    };
    readonly Health: {
      /** @enum {string} */
      readonly level: "ok" | "warning" | "critical";
      readonly line: string;
      readonly round_id: string | null;
    };
    readonly Highlight: {
      readonly kind: components["schemas"]["Kind"];
      readonly step: components["schemas"]["Step"];
    };
    readonly Hint: {
      readonly cell: number;
      readonly display: string | null;
      readonly key: string | null;
      readonly length: number | null;
      readonly path: readonly number[] | null;
    };
    readonly HintAnswer: {
      readonly hint: components["schemas"]["Hint"] | null;
      readonly ok: boolean;
    };
    readonly HintAsk: {
      readonly key?: string | null;
      readonly round_id: string;
    };
    readonly History: {
      readonly next: string | null;
      readonly rounds: readonly components["schemas"]["PastRound"][];
    };
    readonly InRoom: {
      readonly code: string;
    };
    readonly InRound: {
      readonly round_id: string;
    };
    readonly Instant: {
      readonly at: number;
      readonly followed: readonly components["schemas"]["Standing"][];
      readonly players: number;
      readonly teams: readonly components["schemas"]["Team"][];
      readonly top: readonly components["schemas"]["Standing"][];
    };
    readonly JoinRoom: {
      readonly code: string;
      readonly nickname?: string | null;
    };
    readonly Journey: {
      readonly levels: readonly components["schemas"]["Level"][];
    };
    /** @enum {string} */
    readonly Kind: "lead" | "longest" | "unique" | "chain";
    readonly Leaderboard: {
      readonly players: number;
      readonly round_id: string;
      readonly scores: readonly (readonly [number, number])[];
      readonly teams: readonly components["schemas"]["Team"][];
      readonly top: readonly components["schemas"]["Standing"][];
      readonly version: number;
    };
    readonly LeaderboardOrNull: components["schemas"]["Leaderboard"] | null;
    readonly LeftOut: {
      readonly message: string;
      readonly reason: components["schemas"]["Reason"];
      readonly text: string;
    };
    readonly Level: {
      readonly best: number | null;
      readonly level: number;
      readonly stars: number;
      /** @description The scores for one, two and three stars. */
      readonly targets: readonly number[];
      readonly unlocked: boolean;
    };
    readonly ListedWord: {
      readonly display: string;
      readonly key: string;
    };
    readonly ListReading: {
      readonly left_out: readonly components["schemas"]["LeftOut"][];
      readonly words: readonly components["schemas"]["ListedWord"][];
    };
    readonly LiveArena: {
      readonly bots: number;
      readonly counting: boolean;
      readonly ends_at: number | null;
      readonly next_read_in: number;
      readonly next_round_at: number | null;
      readonly online: number;
      readonly paused: boolean;
      readonly recap: components["schemas"]["Recap"] | null;
      readonly round: components["schemas"]["LiveRound"] | null;
      readonly round_id: string | null;
      readonly server_time: number;
      readonly site: components["schemas"]["SiteStatus"];
      readonly tournament: components["schemas"]["Tournament"] | null;
    };
    readonly LiveRound: {
      readonly grid: string;
      readonly hares: readonly components["schemas"]["HareScore"][];
      readonly leaderboard: components["schemas"]["Leaderboard"];
      readonly starts_at: number;
    };
    readonly MadeWorksheet: {
      readonly asked_words: readonly string[];
      readonly grid: string;
      readonly left_out: readonly components["schemas"]["LeftOut"][];
      readonly words: readonly components["schemas"]["SolutionWord"][];
    };
    readonly MatchPlace: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly previous_rank: number | null;
      readonly rank: number;
      readonly total: number;
    };
    readonly MatchRow: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly previous_rank: number | null;
      readonly rank: number;
      readonly scores: readonly (number | null)[];
      /** @description In the latest round that the player played. */
      readonly team: number | null;
      readonly total: number;
    };
    readonly MatchStandings: {
      /** @description Empty until the match is finished. */
      readonly awards: readonly components["schemas"]["Award"][];
      /** @description Whether its room is a club, which has a season. */
      readonly club: boolean;
      readonly cut_short: boolean;
      readonly finished: boolean;
      readonly late: boolean;
      readonly match: number;
      readonly matches: number;
      readonly name: string | null;
      readonly round_ids: readonly string[];
      readonly rounds: number | null;
      /** @description Those who were in its rounds and sent no word. */
      readonly silent: readonly components["schemas"]["Player"][];
      readonly standings: readonly components["schemas"]["MatchRow"][];
      readonly teams: readonly components["schemas"]["Team"][];
    };
    readonly MatchWords: {
      /** @description The listed words that none of them hid. For the host alone, since a later round may. */
      readonly left_over: readonly string[];
      /** @description Those that are settled. */
      readonly rounds: readonly components["schemas"]["RoundWords"][];
    };
    readonly Member: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly present: boolean;
      /** @description Before the latest round. */
      readonly previous_total: number;
      readonly team: number | null;
      readonly total: number;
    };
    readonly ModeratorSession: {
      /** @description With the cookie, a change sends it as `X-CSRF-Token`. */
      readonly csrf_token: string;
      /** @description Null for the operator. */
      readonly name: string | null;
    };
    readonly ModeratorToken: {
      readonly token: string;
    };
    readonly Moment: {
      readonly at: number;
      readonly what: string;
    };
    readonly NearMiss: {
      readonly kind: components["schemas"]["Nearness"];
      /** @description For an inflection, the lemma that the two words share. */
      readonly lemma: string | null;
      /** @description The found word that it was near. */
      readonly source: string;
      readonly word: components["schemas"]["SolutionWord"];
    };
    /** @enum {string} */
    readonly Nearness: "inflection" | "extension" | "anagram";
    readonly NewChallenge: {
      readonly days?: number;
      readonly name?: string | null;
      /** @enum {integer} */
      readonly size?: 4 | 5;
      /** @description Words to build the grid around. */
      readonly words?: readonly string[] | null;
    };
    readonly NewDeadline: {
      /** @description From now. 0 ends it at once. */
      readonly days: number;
    };
    readonly NewDecision: {
      readonly action: components["schemas"]["Action"];
      /** @description The player can read it, in their export. */
      readonly note?: string;
    };
    readonly NewNotice: {
      /** @description How long it stays. Null is until it is cleared. */
      readonly minutes?: number | null;
      readonly text: string;
    };
    readonly NewPlayer: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly token: string;
    };
    readonly NewReport: {
      readonly player_id: string;
      readonly reason: components["schemas"]["ReportReason"];
      readonly round_id?: string | null;
    };
    readonly NewRoom: {
      readonly code: string;
    };
    readonly NewRound: {
      /** @description For a challenge. */
      readonly code?: string | null;
      /** @description Or else the day. */
      readonly day?: string | null;
      /** @description For training: 16 or 25 letters. */
      readonly grid?: string | null;
      readonly level?: number | null;
      /** @enum {string} */
      readonly mode: "daily" | "journey" | "training" | "ghost" | "challenge";
      /** @description For a challenge: one's name there alone. */
      readonly nickname?: string | null;
      /** @description Or the words that one keeps missing. */
      readonly revise?: boolean | null;
      /** @description With `round_id`: the one player or hare to race. */
      readonly rival?: string | null;
      /** @description For a ghost race: the round to race. */
      readonly round_id?: string | null;
      readonly size?: (4 | 5) | null;
      /** @description Or words to build a grid around. */
      readonly words?: readonly string[] | null;
    };
    readonly NewTournament: {
      /** @description As `--at` takes it. Null is with the next round. */
      readonly at?: string | null;
      readonly name?: string | null;
      readonly rounds?: number | null;
    };
    readonly NewWorksheet: {
      /** @enum {integer} */
      readonly size?: 4 | 5;
      /** @description Words to build the grid around. */
      readonly words?: readonly string[] | null;
    };
    readonly NextTournament: {
      readonly next_tournament: components["schemas"]["Tournament"] | null;
    };
    readonly Notice: {
      readonly ends_at: number | null;
      readonly posted_at: number;
      readonly text: string;
    };
    readonly OpenedChallenge: {
      readonly code: string;
      readonly ends_at: number;
      readonly left_out: readonly components["schemas"]["LeftOut"][];
    };
    readonly OpenRounds: {
      readonly rounds: readonly components["schemas"]["Round"][];
    };
    readonly Outcome: {
      readonly differences: readonly string[];
      readonly message: string;
    };
    readonly Overview: {
      readonly closed_at: number;
      /** @description The top eight, the caller and the players asked for. A `curve` is `[[at, score], …]`. */
      readonly featured: readonly components["schemas"]["Featured"][];
      readonly highlights: readonly components["schemas"]["Highlight"][];
      readonly players: number;
      readonly round: components["schemas"]["Round"];
      readonly steps: number;
    };
    readonly OwnChallenge: {
      readonly asked_count: number;
      readonly code: string;
      readonly ends_at: number;
      readonly is_creator: boolean;
      /** @description The latest attempt by someone else. In homework, only the teacher is told. */
      readonly latest_answer: components["schemas"]["Answer"] | null;
      readonly name: string | null;
      /** @description Set for a rematch that someone else asked for, while the player can still attempt it. */
      readonly offer: components["schemas"]["RematchOffer"] | null;
      readonly players: number;
      readonly rank: number | null;
      readonly score: number | null;
    };
    readonly OwnChallenges: {
      readonly challenges: readonly components["schemas"]["OwnChallenge"][];
      readonly next: string | null;
    };
    readonly OwnConduct: {
      readonly held_rounds: readonly string[];
      readonly name_locked: boolean;
      readonly set_aside: components["schemas"]["Explanation"] | null;
    };
    readonly OwnRoom: {
      readonly club: boolean;
      readonly code: string;
      readonly last_played_at: number | null;
      readonly name: string | null;
      readonly next_match_at: number | null;
      readonly running: boolean;
      readonly weekly: boolean;
    };
    readonly OwnRooms: {
      readonly next: string | null;
      readonly rooms: readonly components["schemas"]["OwnRoom"][];
    };
    readonly OwnWord: {
      readonly display: string;
      readonly key: string;
      readonly points: number;
      readonly spellings: readonly string[];
    };
    readonly PackedSolution: {
      readonly gzip: string;
      readonly round_id: string;
    };
    readonly PastedList: {
      readonly text: string;
    };
    readonly PastMatch: {
      readonly cut_short: boolean;
      readonly late: boolean;
      readonly match: number;
      readonly players: number;
      readonly rounds: number;
      readonly started_at: number;
      readonly winners: readonly components["schemas"]["Player"][];
      readonly winning_teams: readonly string[];
    };
    readonly PastRound: {
      readonly ended_at: number;
      /** @enum {string} */
      readonly mode: "arena" | "room" | "daily" | "journey" | "training" | "ghost" | "challenge";
      readonly players: number;
      readonly rank: number;
      readonly room_name: string | null;
      readonly round_id: string;
      /** @description The day, the code or the level. */
      readonly scope: string | null;
      readonly score: number;
      readonly words: number;
    };
    /** @description In milliseconds. Null when nothing was measured. */
    readonly Percentiles: {
      readonly p50: number | null;
      readonly p95: number | null;
      readonly p99: number | null;
    };
    readonly PersonalBest: {
      readonly kind: components["schemas"]["RecordKind"];
      readonly round_id: string;
      readonly value: number;
      readonly word: string | null;
    };
    readonly PersonalBests: {
      readonly records: readonly components["schemas"]["PersonalBest"][];
    };
    readonly PlayedRound: {
      readonly disqualified: boolean;
      readonly evidence: readonly components["schemas"]["Evidence"][];
      readonly held: boolean;
      /** @enum {string} */
      readonly mode: "arena" | "room" | "daily" | "journey" | "training" | "ghost" | "challenge";
      readonly players: number;
      readonly rank: number | null;
      readonly round_id: string;
      readonly score: number;
      readonly set_aside: boolean;
      readonly starts_at: number;
      readonly words: number;
    };
    readonly PlayedRounds: {
      readonly next: string | null;
      readonly rounds: readonly components["schemas"]["PlayedRound"][];
    };
    readonly Player: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
    };
    readonly PlayerCard: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly rating: components["schemas"]["Rating"] | null;
      readonly rating_curve: readonly (readonly [number, number])[];
      readonly trophies: components["schemas"]["Trophies"];
    };
    readonly PlayerFile: {
      readonly actions: readonly components["schemas"]["Action"][];
      readonly banned: boolean;
      readonly bot: boolean;
      readonly case: components["schemas"]["Case"] | null;
      readonly created_at: number;
      readonly decisions: readonly components["schemas"]["Decision"][];
      readonly erased: boolean;
      readonly held_rounds: number;
      readonly name_locked: boolean;
      readonly names: readonly string[];
      readonly nickname: string;
      readonly player_id: string;
      readonly recounts_left: number;
      readonly reports: readonly components["schemas"]["Report"][];
      readonly rounds: number;
      readonly set_aside: boolean;
      readonly undoable: number | null;
    };
    readonly PlayerList: {
      readonly next: string | null;
      readonly players: readonly components["schemas"]["PlayerRecord"][];
    };
    readonly PlayerRecord: {
      readonly banned: boolean;
      readonly bot: boolean;
      readonly created_at: number;
      readonly nickname: string;
      readonly player_id: string;
    };
    readonly Point: {
      readonly at: number;
      readonly delay: components["schemas"]["Percentiles"];
      readonly failed: number;
      readonly players: number;
      readonly settled: number;
      readonly solve: components["schemas"]["Percentiles"];
      readonly words_per_second: number;
    };
    readonly Popular: {
      readonly finders: number;
      readonly word: components["schemas"]["SolutionWord"];
    };
    readonly Presence: {
      readonly hidden: boolean;
    };
    readonly Problem: {
      readonly code: string;
      readonly message: string;
    };
    readonly Process: {
      readonly name: string;
      readonly players: number;
      readonly queue_depth: number | null;
      /** @enum {string} */
      readonly role: "worker" | "clock";
      readonly seen_at: number;
      readonly started_at: number;
      /** @enum {string} */
      readonly state: "alive" | "stopped" | "silent";
    };
    readonly Profile: {
      readonly best_words: readonly components["schemas"]["BestWord"][];
      readonly bot: boolean;
      readonly created_at: number;
      readonly modes: {
        readonly [key: string]: components["schemas"]["Statistics"];
      };
      /** @description Whether others see a proposed name, since the filter refuses the one that was stored. */
      readonly name_hidden: boolean;
      readonly nickname: string;
      readonly player_id: string;
      /** @description Whether followers are kept from knowing that the player is in the arena. */
      readonly presence_hidden: boolean;
      readonly rating: components["schemas"]["Rating"] | null;
      readonly rating_curve: readonly (readonly [number, number])[];
      /** @description The latest rounds with a timer, oldest first. */
      readonly trend: readonly components["schemas"]["Effort"][];
      readonly trophies: components["schemas"]["Trophies"];
    };
    /** @description The progress of everyone in a room's running round, without their words. */
    readonly Progress: {
      readonly ok: boolean;
      readonly players: readonly components["schemas"]["Activity"][];
      readonly server_time: number;
    };
    readonly Promote: {
      readonly code: string;
      readonly host: boolean;
      readonly player_id: string;
    };
    readonly PublicRound: {
      readonly caller_score: number | null;
      readonly ended_at: number;
      readonly players: number;
      readonly rank: number;
      readonly round_id: string;
      readonly score: number;
      readonly words: number;
    };
    readonly PublicRounds: {
      readonly next: string | null;
      readonly rounds: readonly components["schemas"]["PublicRound"][];
    };
    readonly Ranked: {
      readonly best: number;
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly rank: number;
      readonly rounds: number;
      readonly score: number;
      readonly wins: number;
      readonly words: number;
    };
    readonly Ranking: {
      readonly me: components["schemas"]["Ranked"] | null;
      readonly next: string | null;
      readonly players: number;
      readonly ranking: readonly components["schemas"]["Ranked"][];
    };
    /** @description `rank` is by rating. The other figures are the arena's, for all time. */
    readonly Rated: {
      readonly best: number;
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly rank: number;
      readonly rating: number;
      readonly rounds: number;
      readonly score: number;
      readonly wins: number;
      readonly words: number;
    };
    readonly Rating: {
      readonly deviation: number;
      readonly provisional: boolean;
      readonly rounds: number;
      readonly value: number;
    };
    readonly RatingChange: {
      readonly after: number;
      readonly before: number;
      readonly provisional: boolean;
      readonly rounds: number;
    };
    readonly RatingRanking: {
      readonly me: components["schemas"]["Rated"] | null;
      readonly next: string | null;
      readonly players: number;
      readonly ranking: readonly components["schemas"]["Rated"][];
    };
    readonly Reading: {
      readonly form: string;
      readonly lemma: string;
      readonly spelling: string;
      readonly url: string;
    };
    /**
     * @description Why a part of a list is in no grid.
     * @enum {string}
     */
    readonly Reason:
      | "heading"
      | "note"
      | "small_word"
      | "not_letters"
      | "too_short"
      | "not_a_word"
      | "crude"
      | "same_letters"
      | "too_many"
      | "no_room";
    readonly Recap: {
      readonly grid: string;
      readonly highlights: readonly components["schemas"]["Highlight"][];
      readonly overall: components["schemas"]["TournamentStandings"] | null;
      readonly players: number;
      readonly round_id: string;
      readonly top: readonly components["schemas"]["Standing"][];
    };
    /** @enum {string} */
    readonly RecordKind: "score" | "words" | "longest";
    readonly RecoveryCode: {
      readonly code: string;
    };
    readonly RematchOffer: {
      readonly by: components["schemas"]["Player"];
      readonly of: string;
    };
    readonly Rename: {
      readonly nickname: string;
    };
    readonly RenameMember: {
      readonly code: string;
      readonly nickname: string;
      readonly player_id: string;
    };
    readonly Report: {
      readonly at: number;
      readonly by: components["schemas"]["Player"];
      readonly nickname: string | null;
      readonly open: boolean;
      readonly reason: components["schemas"]["ReportReason"];
      readonly round_id: string | null;
      readonly upheld: boolean | null;
      readonly weight: number;
    };
    readonly Reported: {
      readonly message: string;
    };
    /** @enum {string} */
    readonly ReportReason: "cheating" | "name";
    readonly Result: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly played: boolean;
      readonly player_id: string;
      readonly rank: number;
      readonly rating: components["schemas"]["RatingChange"] | null;
      readonly score: number;
      readonly team: number | null;
      readonly words: readonly components["schemas"]["ResultWord"][];
    };
    readonly ResultWord: {
      readonly cancelled: boolean;
      readonly display: string;
      readonly key: string;
      readonly points: number;
      readonly spellings: readonly string[];
    };
    readonly Revealed: {
      readonly code: string;
      readonly round_id: string;
    };
    /** @enum {string} */
    readonly Review: "possible" | "asked" | "answered";
    readonly Room: {
      readonly calendar: components["schemas"]["Calendar"];
      readonly classic: boolean;
      /** @description Whether absent members keep their seats. */
      readonly club: boolean;
      /** @description While the room is public, its season is at `/club/CLUB_ID`. */
      readonly club_id: string | null;
      readonly co_host_ids: readonly string[];
      readonly code: string;
      readonly creator_id: string;
      readonly family: boolean;
      readonly host_plays: boolean;
      readonly locked: boolean;
      readonly match: number;
      /** @description The same as `rounds` until the match ends. From then on, `rounds` is for the next one. */
      readonly match_length: number | null;
      /** @description How many rounds of this match have started. `total` counts these alone. */
      readonly match_rounds: number;
      /** @description In order of arrival. */
      readonly members: readonly components["schemas"]["Member"][];
      readonly name: string | null;
      /** @enum {string} */
      readonly names: "free" | "proposed" | "approved";
      /** @description Whether one of them is connected. */
      readonly on_screen: boolean;
      /** @description Those that are connected from another browser than the host's. */
      readonly other_screens: readonly components["schemas"]["BigScreen"][];
      readonly public: boolean;
      readonly removed: readonly components["schemas"]["Member"][];
      /** @description Whether a big screen of the host's is still showing the count of the latest round. */
      readonly revealing: boolean;
      /** @description Oldest first. */
      readonly round_ids: readonly string[];
      readonly rounds: number | null;
      /** @description How many big screens were let in. */
      readonly screens: number;
      readonly seats: number;
      readonly seconds: number;
      readonly size: number;
      readonly stand_in_id: string | null;
      /** @description The match's. While a round is being revealed, they leave it out. */
      readonly standings: readonly components["schemas"]["MatchPlace"][];
      readonly team_names: readonly string[];
      /** @description The same for the match's teams. */
      readonly team_standings: readonly components["schemas"]["Team"][];
      readonly teams: number;
      /** @description How many words of the host's list are still to be hidden. */
      readonly words_left: number;
    };
    readonly RoomAnswer: {
      readonly ok: boolean;
      readonly room: components["schemas"]["Room"];
    };
    /** @description Null is as good as leaving a choice out, except for `rounds`, where it means no end. */
    readonly RoomChoices: {
      readonly classic?: boolean | null;
      readonly family?: boolean | null;
      readonly host_plays?: boolean | null;
      readonly name?: string | null;
      readonly names?: ("free" | "proposed" | "approved") | null;
      readonly public?: boolean | null;
      readonly rounds?: number | null;
      readonly seats?: number | null;
      readonly seconds?: (90 | 180) | null;
      readonly size?: (4 | 5) | null;
      /** @description 0, or from 2 to 8. */
      readonly teams?: number | null;
    };
    readonly RoomSnapshot: {
      readonly asked_found: readonly string[];
      readonly hint: components["schemas"]["Hint"] | null;
      readonly leaderboard: components["schemas"]["Leaderboard"] | null;
      readonly lengths: readonly (readonly [number, number])[] | null;
      readonly ok: boolean;
      readonly playing: boolean;
      readonly room: components["schemas"]["Room"];
      readonly round: components["schemas"]["Round"] | null;
      readonly score: number;
      readonly server_time: number;
      readonly words: readonly components["schemas"]["OwnWord"][];
    };
    readonly Round: {
      /** @description How many words of a list hide in the grid, in any mode. */
      readonly asked_count: number;
      /** @description In training, the keys around which the grid was built. */
      readonly asked_words: readonly string[];
      readonly challenge: string | null;
      readonly classic: boolean;
      readonly day: string | null;
      /** @description Null in training. */
      readonly ends_at: number | null;
      readonly ghosts_of: string | null;
      readonly grid: string;
      /** @description Weakest first. Empty in a mode that has none. */
      readonly hares: readonly components["schemas"]["Hare"][];
      readonly level: number | null;
      /** @description In training, the player's whole list as it was spelled. */
      readonly listed: readonly string[];
      /** @enum {string} */
      readonly mode: "arena" | "room" | "daily" | "journey" | "training" | "ghost" | "challenge";
      /** @description Whether `asked_words` come from the player's study list. */
      readonly revision: boolean;
      readonly rival: string | null;
      readonly room: string | null;
      readonly round_id: string;
      readonly server_time: number;
      readonly starts_at: number;
      readonly state: components["schemas"]["State"];
      readonly tournament: components["schemas"]["TournamentRound"] | null;
    };
    readonly RoundDetails: {
      readonly attempts: readonly components["schemas"]["SettlementAttempt"][];
      readonly differs: boolean;
      readonly disqualified: readonly components["schemas"]["Player"][];
      readonly events: number;
      readonly grid: string | null;
      readonly round: components["schemas"]["RoundSummary"];
      readonly timeline: readonly components["schemas"]["Moment"][];
    };
    readonly RoundEnd: {
      readonly crowd: boolean;
      readonly round_id: string;
    };
    readonly RoundList: {
      readonly next: string | null;
      readonly rounds: readonly components["schemas"]["RoundSummary"][];
    };
    /** @description From `players` on, fields are null until the round is settled. */
    readonly RoundReport: {
      /** @description How many words of a list hide in the grid, in any mode. */
      readonly asked_count: number;
      /** @description In training, the keys around which the grid was built. */
      readonly asked_words: readonly string[];
      readonly challenge: string | null;
      readonly classic: boolean;
      /** @description How many of `players` played. */
      readonly contestants: number | null;
      readonly day: string | null;
      /** @description Whether the caller was. */
      readonly disqualified: boolean;
      /** @description Null in training. */
      readonly ends_at: number | null;
      readonly ghosts_of: string | null;
      readonly grid: string;
      /** @description Weakest first. Empty in a mode that has none. */
      readonly hares: readonly components["schemas"]["Hare"][];
      /** @description Set if the caller's run was held at the count. They are then in no result. */
      readonly held: components["schemas"]["Explanation"] | null;
      /** @description Whether the site was out of service for over 5 s of an arena round: it is then unrated. */
      readonly interrupted: boolean;
      readonly level: number | null;
      /** @description In training, the player's whole list as it was spelled. */
      readonly listed: readonly string[];
      readonly me: components["schemas"]["Result"] | null;
      /** @enum {string} */
      readonly mode: "arena" | "room" | "daily" | "journey" | "training" | "ghost" | "challenge";
      readonly next: string | null;
      /** @description For a tournament's round: the first places of the tournament, and the caller's. */
      readonly overall: components["schemas"]["TournamentStandings"] | null;
      readonly players: number | null;
      /** @description Whether the ratings are still being worked out, and worth asking for again. */
      readonly rating_due: boolean;
      /** @description The caller's personal bests that this round set. */
      readonly records: readonly components["schemas"]["RecordKind"][];
      readonly results: readonly components["schemas"]["Result"][] | null;
      /** @description Whether `asked_words` come from the player's study list. */
      readonly revision: boolean;
      readonly rival: string | null;
      readonly room: string | null;
      readonly round_id: string;
      readonly server_time: number;
      /** @description Set if the caller is set aside. Their result is then in `me` alone. */
      readonly set_aside: components["schemas"]["Explanation"] | null;
      readonly share_key: string | null;
      readonly solution_open: boolean;
      readonly starts_at: number;
      readonly state: components["schemas"]["State"];
      /** @description Null too in a round that had none. */
      readonly teams: readonly components["schemas"]["Team"][] | null;
      readonly tournament: components["schemas"]["TournamentRound"] | null;
    };
    readonly RoundSummary: {
      readonly attempts: number;
      readonly closed_at: number | null;
      readonly ends_at: number | null;
      readonly error: string | null;
      /** @enum {string} */
      readonly mode: "arena" | "room" | "daily" | "journey" | "training" | "ghost" | "challenge";
      readonly players: number | null;
      readonly round_id: string;
      readonly settled_at: number | null;
      readonly starts_at: number;
      readonly state: components["schemas"]["State"];
      readonly trouble: components["schemas"]["Trouble"] | null;
    };
    readonly RoundWords: {
      /** @description The words around which the grid was built, spelled as in `found`. */
      readonly asked: readonly string[];
      /** @description A few of the longest, fit to project: no slang, and no two forms of one word. */
      readonly best_missed: readonly string[];
      /** @description Those of `found` that the classic rule struck. */
      readonly cancelled: {
        readonly [key: string]: readonly string[];
      };
      /** @description Each player's words, by their id. */
      readonly found: {
        readonly [key: string]: readonly string[];
      };
      readonly grid: string;
      /** @description The common words that nobody found, longest first. */
      readonly missed: readonly components["schemas"]["OwnWord"][];
      readonly round_id: string;
      readonly starts_at: number;
    };
    readonly Routes: {
      readonly "DELETE /challenges/{code}/players/{player_id}": {
        readonly answer: unknown;
        readonly params: {
          readonly code: string;
          readonly player_id: string;
        };
      };
      readonly "DELETE /me": {
        readonly answer: unknown;
        readonly params: Record<string, never>;
      };
      readonly "DELETE /me/devices/{device_id}": {
        readonly answer: unknown;
        readonly params: {
          readonly device_id: string;
        };
      };
      readonly "DELETE /me/follows/{player_id}": {
        readonly answer: components["schemas"]["Follows"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "DELETE /moderation/session": {
        readonly answer: unknown;
        readonly params: Record<string, never>;
      };
      readonly "DELETE /ops/arena/pause": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: Record<string, never>;
      };
      readonly "DELETE /ops/notice": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: Record<string, never>;
      };
      readonly "DELETE /ops/players/{player_id}/ban": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "DELETE /ops/rounds/{round_id}/disqualified/{player_id}": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly player_id: string;
          readonly round_id: string;
        };
      };
      readonly "DELETE /ops/tournaments/{tournament_id}": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly tournament_id: string;
        };
      };
      readonly "DELETE /rounds/{round_id}/disqualified/{player_id}": {
        readonly answer: unknown;
        readonly params: {
          readonly player_id: string;
          readonly round_id: string;
        };
      };
      readonly "DELETE /session": {
        readonly answer: unknown;
        readonly params: Record<string, never>;
      };
      readonly "GET /arena": {
        readonly answer: components["schemas"]["Arena"];
        readonly params: Record<string, never>;
      };
      readonly "GET /arena/leaderboard": {
        readonly answer: components["schemas"]["LeaderboardOrNull"];
        readonly params: Record<string, never>;
      };
      readonly "GET /arena/live": {
        readonly answer: components["schemas"]["LiveArena"];
        readonly params: Record<string, never>;
      };
      readonly "GET /arena/rounds": {
        readonly answer: components["schemas"]["ArenaRounds"];
        readonly params: {
          readonly before?: string | null;
          /** @description Only those whose `changed_at` is this time or later. */
          readonly changed_since?: number | null;
        };
      };
      readonly "GET /challenges/{code}": {
        readonly answer: components["schemas"]["Challenge"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          readonly code: string;
        };
      };
      readonly "GET /challenges/{code}/evidence": {
        readonly answer: components["schemas"]["Suspects"];
        readonly params: {
          readonly code: string;
        };
      };
      readonly "GET /challenges/{code}/solution": {
        readonly answer: components["schemas"]["Solution"];
        readonly params: {
          readonly code: string;
        };
      };
      readonly "GET /challenges/{code}/words": {
        readonly answer: components["schemas"]["Comparison"];
        readonly params: {
          readonly code: string;
        };
      };
      readonly "GET /clubs/{club_id}/season": {
        readonly answer: components["schemas"]["ClubSeason"];
        readonly params: {
          readonly club_id: string;
          /** @description This month by default. */
          readonly month?: string | null;
        };
      };
      readonly "GET /clubs/{club_id}/season.csv": {
        readonly answer: unknown;
        readonly params: {
          readonly club_id: string;
          /** @description This month by default. */
          readonly month?: string | null;
        };
      };
      readonly "GET /corrections": {
        readonly answer: components["schemas"]["Corrections"];
        readonly params: Record<string, never>;
      };
      readonly "GET /daily": {
        readonly answer: components["schemas"]["Today"];
        readonly params: Record<string, never>;
      };
      readonly "GET /daily/{day}": {
        readonly answer: components["schemas"]["Day"];
        readonly params: {
          readonly day: string;
        };
      };
      readonly "GET /daily/{day}/ranking": {
        readonly answer: components["schemas"]["Ranking"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          readonly day: string;
        };
      };
      readonly "GET /daily/{day}/solution": {
        readonly answer: components["schemas"]["Solution"];
        readonly params: {
          readonly day: string;
        };
      };
      readonly "GET /daily/days": {
        readonly answer: components["schemas"]["Days"];
        readonly params: {
          readonly before?: string | null;
        };
      };
      readonly "GET /journey": {
        readonly answer: components["schemas"]["Journey"];
        readonly params: Record<string, never>;
      };
      readonly "GET /me": {
        readonly answer: components["schemas"]["Player"];
        readonly params: Record<string, never>;
      };
      readonly "GET /me/challenges": {
        readonly answer: components["schemas"]["OwnChallenges"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          /** @description Only the homework that one set. */
          readonly homework?: boolean;
        };
      };
      readonly "GET /me/devices": {
        readonly answer: components["schemas"]["Devices"];
        readonly params: Record<string, never>;
      };
      readonly "GET /me/export": {
        readonly answer: unknown;
        readonly params: Record<string, never>;
      };
      readonly "GET /me/fair-play": {
        readonly answer: components["schemas"]["OwnConduct"];
        readonly params: Record<string, never>;
      };
      readonly "GET /me/follows": {
        readonly answer: components["schemas"]["Follows"];
        readonly params: Record<string, never>;
      };
      readonly "GET /me/history": {
        readonly answer: components["schemas"]["History"];
        readonly params: {
          readonly before?: string | null;
        };
      };
      readonly "GET /me/open-rounds": {
        readonly answer: components["schemas"]["OpenRounds"];
        readonly params: Record<string, never>;
      };
      readonly "GET /me/profile": {
        readonly answer: components["schemas"]["Profile"];
        readonly params: Record<string, never>;
      };
      readonly "GET /me/revision": {
        readonly answer: components["schemas"]["StudyList"];
        readonly params: Record<string, never>;
      };
      readonly "GET /me/rooms": {
        readonly answer: components["schemas"]["OwnRooms"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
        };
      };
      readonly "GET /ops/audit": {
        readonly answer: components["schemas"]["AuditLog"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
        };
      };
      readonly "GET /ops/cases": {
        readonly answer: components["schemas"]["Cases"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
        };
      };
      readonly "GET /ops/moderator": {
        readonly answer: components["schemas"]["ModeratorSession"];
        readonly params: Record<string, never>;
      };
      readonly "GET /ops/notice": {
        readonly answer: components["schemas"]["CurrentNotice"];
        readonly params: Record<string, never>;
      };
      readonly "GET /ops/overview": {
        readonly answer: components["schemas"]["Dashboard"];
        readonly params: {
          /** @enum {string} */
          readonly span?: "hour" | "day" | "week";
        };
      };
      readonly "GET /ops/players": {
        readonly answer: components["schemas"]["PlayerList"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          readonly banned?: boolean;
          readonly nickname?: string;
        };
      };
      readonly "GET /ops/players/{player_id}": {
        readonly answer: components["schemas"]["PlayerFile"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "GET /ops/players/{player_id}/rounds": {
        readonly answer: components["schemas"]["PlayedRounds"];
        readonly params: {
          readonly before?: string | null;
          readonly player_id: string;
        };
      };
      readonly "GET /ops/players/{player_id}/rounds/{round_id}": {
        readonly answer: components["schemas"]["Run"];
        readonly params: {
          readonly player_id: string;
          readonly round_id: string;
        };
      };
      readonly "GET /ops/rounds": {
        readonly answer: components["schemas"]["RoundList"];
        readonly params: {
          readonly before?: string | null;
          readonly day?: string | null;
          readonly id?: string;
          readonly mode?:
            ("arena" | "room" | "daily" | "journey" | "training" | "ghost" | "challenge") | null;
          readonly state?: components["schemas"]["State"] | components["schemas"]["Trouble"] | null;
        };
      };
      readonly "GET /ops/rounds/{round_id}": {
        readonly answer: components["schemas"]["RoundDetails"];
        readonly params: {
          readonly round_id: string;
        };
      };
      readonly "GET /ops/rounds/{round_id}/events": {
        readonly answer: components["schemas"]["EventList"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          readonly round_id: string;
        };
      };
      readonly "GET /ops/rounds/{round_id}/events.jsonl": {
        readonly answer: unknown;
        readonly params: {
          readonly round_id: string;
        };
      };
      readonly "GET /ops/settlements": {
        readonly answer: components["schemas"]["RoundList"];
        readonly params: {
          readonly before?: string | null;
        };
      };
      readonly "GET /ops/tournaments": {
        readonly answer: components["schemas"]["Tournaments"];
        readonly params: {
          readonly before?: string | null;
        };
      };
      readonly "GET /ops/wanted-words": {
        readonly answer: components["schemas"]["WantedWords"];
        readonly params: Record<string, never>;
      };
      readonly "GET /players/{player_id}": {
        readonly answer: components["schemas"]["PlayerCard"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "GET /players/{player_id}/records": {
        readonly answer: components["schemas"]["PersonalBests"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "GET /players/{player_id}/rounds": {
        readonly answer: components["schemas"]["PublicRounds"];
        readonly params: {
          readonly before?: string | null;
          readonly player_id: string;
        };
      };
      readonly "GET /players/{player_id}/versus": {
        readonly answer: components["schemas"]["Versus"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "GET /rankings/{period}": {
        readonly answer: components["schemas"]["Ranking"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          /** @description A past day, or any day of a past week. */
          readonly on?: string | null;
          readonly period: string;
        };
      };
      readonly "GET /rankings/rating": {
        readonly answer: components["schemas"]["RatingRanking"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
        };
      };
      readonly "GET /rooms/{code}/asked-names": {
        readonly answer: components["schemas"]["AskedNames"];
        readonly params: {
          readonly code: string;
        };
      };
      readonly "GET /rooms/{code}/calendar": {
        readonly answer: components["schemas"]["CalendarAddress"];
        readonly params: {
          readonly code: string;
        };
      };
      readonly "GET /rooms/{code}/season": {
        readonly answer: components["schemas"]["ClubSeason"];
        readonly params: {
          readonly code: string;
          /** @description This month by default. */
          readonly month?: string | null;
        };
      };
      readonly "GET /rooms/{code}/season.csv": {
        readonly answer: unknown;
        readonly params: {
          readonly code: string;
          /** @description This month by default. */
          readonly month?: string | null;
        };
      };
      readonly "GET /rooms/{code}/standings": {
        readonly answer: components["schemas"]["MatchStandings"];
        readonly params: {
          readonly code: string;
          /** @description From 1. The current one by default. */
          readonly match?: number | null;
        };
      };
      readonly "GET /rooms/{code}/standings.csv": {
        readonly answer: unknown;
        readonly params: {
          readonly code: string;
          /** @description From 1. The current one by default. */
          readonly match?: number | null;
        };
      };
      readonly "GET /rooms/{code}/word-list": {
        readonly answer: components["schemas"]["WordsToHide"];
        readonly params: {
          readonly code: string;
        };
      };
      readonly "GET /rooms/{code}/words": {
        readonly answer: components["schemas"]["MatchWords"];
        readonly params: {
          readonly code: string;
          /** @description From 1. The current one by default. */
          readonly match?: number | null;
        };
      };
      readonly "GET /rounds/{round_id}": {
        readonly answer: components["schemas"]["RoundReport"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/asked-words": {
        readonly answer: components["schemas"]["AskedWords"];
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/coach": {
        readonly answer: components["schemas"]["Advice"];
        readonly params: {
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/evidence": {
        readonly answer: components["schemas"]["Suspects"];
        readonly params: {
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/face-to-face": {
        readonly answer: components["schemas"]["FaceToFace"];
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          /** @description A player's id, or a hare's name. */
          readonly player: string;
          /** @description A player's id, or a hare's name. */
          readonly rival: string;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/ghosts": {
        readonly answer: components["schemas"]["Ghosts"];
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/hares": {
        readonly answer: components["schemas"]["HaresWords"];
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/overview": {
        readonly answer: components["schemas"]["Overview"];
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          /** @description Ids, separated by commas. */
          readonly player?: string;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/players/{player_id}": {
        readonly answer: components["schemas"]["CloseUp"];
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          readonly player_id: string;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/replay": {
        readonly answer: components["schemas"]["Steps"];
        readonly params: {
          /** @description The cursor of a `next` URL. */
          readonly after?: number;
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          /** @description Ids, separated by commas. */
          readonly player?: string;
          readonly round_id: string;
          readonly since?: number;
        };
      };
      readonly "GET /rounds/{round_id}/replay.csv": {
        readonly answer: unknown;
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/result.png": {
        readonly answer: unknown;
        readonly params: {
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/results.csv": {
        readonly answer: unknown;
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/solution": {
        readonly answer: components["schemas"]["Solution"];
        readonly params: {
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          readonly round_id: string;
        };
      };
      readonly "GET /rounds/{round_id}/standings": {
        readonly answer: components["schemas"]["Instant"];
        readonly params: {
          readonly at?: number | null;
          /** @description The `share_key` of a shared link. */
          readonly key?: string | null;
          /** @description Ids, separated by commas. */
          readonly player?: string;
          readonly round_id: string;
        };
      };
      readonly "GET /site": {
        readonly answer: components["schemas"]["SiteStatus"];
        readonly params: Record<string, never>;
      };
      readonly "GET /tournaments": {
        readonly answer: components["schemas"]["Tournaments"];
        readonly params: {
          readonly before?: string | null;
        };
      };
      readonly "GET /tournaments/{tournament_id}": {
        readonly answer: components["schemas"]["TournamentStandings"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          readonly tournament_id: string;
        };
      };
      readonly "GET /tournaments/season": {
        readonly answer: components["schemas"]["TournamentSeason"];
        readonly params: {
          /** @description How many rows to skip. */
          readonly after?: number;
          /** @description This month by default. */
          readonly month?: string | null;
        };
      };
      readonly "GET /words/{word}": {
        readonly answer: components["schemas"]["Word"];
        readonly params: {
          readonly word: string;
        };
      };
      readonly "PATCH /challenges/{code}": {
        readonly answer: components["schemas"]["ChallengeLink"];
        readonly params: {
          readonly body: components["schemas"]["NewDeadline"];
          readonly code: string;
        };
      };
      readonly "PATCH /me": {
        readonly answer: components["schemas"]["Player"];
        readonly params: {
          readonly body: components["schemas"]["Rename"];
        };
      };
      readonly "POST /challenges": {
        readonly answer: components["schemas"]["OpenedChallenge"];
        readonly params: {
          readonly body: components["schemas"]["NewChallenge"];
        };
      };
      readonly "POST /challenges/{code}/players/{player_id}/readmit": {
        readonly answer: unknown;
        readonly params: {
          readonly code: string;
          readonly player_id: string;
        };
      };
      readonly "POST /challenges/{code}/rematch": {
        readonly answer: components["schemas"]["ChallengeLink"];
        readonly params: {
          readonly code: string;
        };
      };
      readonly "POST /me/recovery-code": {
        readonly answer: components["schemas"]["RecoveryCode"];
        readonly params: Record<string, never>;
      };
      readonly "POST /me/review": {
        readonly answer: unknown;
        readonly params: Record<string, never>;
      };
      readonly "POST /me/transfer-code": {
        readonly answer: components["schemas"]["TransferCode"];
        readonly params: Record<string, never>;
      };
      readonly "POST /moderation/session": {
        readonly answer: components["schemas"]["ModeratorSession"];
        readonly params: {
          readonly body: components["schemas"]["ModeratorToken"];
        };
      };
      readonly "POST /ops/parked-rounds/retry": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: Record<string, never>;
      };
      readonly "POST /ops/players/{player_id}/decisions": {
        readonly answer: components["schemas"]["PlayerFile"];
        readonly params: {
          readonly body: components["schemas"]["NewDecision"];
          readonly player_id: string;
        };
      };
      readonly "POST /ops/players/{player_id}/reset-nickname": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "POST /ops/players/{player_id}/undo": {
        readonly answer: components["schemas"]["PlayerFile"];
        readonly params: {
          readonly body: components["schemas"]["Undoing"];
          readonly player_id: string;
        };
      };
      readonly "POST /ops/rounds/{round_id}/retry": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly round_id: string;
        };
      };
      readonly "POST /ops/rounds/{round_id}/verify": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly round_id: string;
        };
      };
      readonly "POST /ops/tournaments": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly body: components["schemas"]["NewTournament"];
        };
      };
      readonly "POST /players": {
        readonly answer: components["schemas"]["NewPlayer"];
        readonly params: {
          readonly body: components["schemas"]["SignUp"];
        };
      };
      readonly "POST /recoveries": {
        readonly answer: components["schemas"]["NewPlayer"];
        readonly params: {
          readonly body: components["schemas"]["RecoveryCode"];
        };
      };
      readonly "POST /recoveries/preview": {
        readonly answer: components["schemas"]["Player"];
        readonly params: {
          readonly body: components["schemas"]["RecoveryCode"];
        };
      };
      readonly "POST /reports": {
        readonly answer: components["schemas"]["Reported"];
        readonly params: {
          readonly body: components["schemas"]["NewReport"];
        };
      };
      readonly "POST /rooms": {
        readonly answer: components["schemas"]["NewRoom"];
        readonly params: {
          readonly body: components["schemas"]["RoomChoices"];
        };
      };
      readonly "POST /rounds": {
        readonly answer: components["schemas"]["StartedRound"];
        readonly params: {
          readonly body: components["schemas"]["NewRound"];
        };
      };
      readonly "POST /rounds/{round_id}/finish": {
        readonly answer: components["schemas"]["Round"];
        readonly params: {
          readonly round_id: string;
        };
      };
      readonly "POST /session": {
        readonly answer: components["schemas"]["Session"];
        readonly params: Record<string, never>;
      };
      readonly "POST /word-lists": {
        readonly answer: components["schemas"]["ListReading"];
        readonly params: {
          readonly body: components["schemas"]["PastedList"];
        };
      };
      readonly "POST /worksheets": {
        readonly answer: components["schemas"]["MadeWorksheet"];
        readonly params: {
          readonly body: components["schemas"]["NewWorksheet"];
        };
      };
      readonly "PUT /challenges/{code}/players/{player_id}": {
        readonly answer: unknown;
        readonly params: {
          readonly body: components["schemas"]["Rename"];
          readonly code: string;
          readonly player_id: string;
        };
      };
      readonly "PUT /me/follows/{player_id}": {
        readonly answer: components["schemas"]["Follows"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "PUT /me/presence": {
        readonly answer: unknown;
        readonly params: {
          readonly body: components["schemas"]["Presence"];
        };
      };
      readonly "PUT /ops/arena/pause": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: Record<string, never>;
      };
      readonly "PUT /ops/notice": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly body: components["schemas"]["NewNotice"];
        };
      };
      readonly "PUT /ops/players/{player_id}/ban": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly player_id: string;
        };
      };
      readonly "PUT /ops/rounds/{round_id}/disqualified/{player_id}": {
        readonly answer: components["schemas"]["Outcome"];
        readonly params: {
          readonly player_id: string;
          readonly round_id: string;
        };
      };
      readonly "PUT /rounds/{round_id}/disqualified/{player_id}": {
        readonly answer: unknown;
        readonly params: {
          readonly player_id: string;
          readonly round_id: string;
        };
      };
    };
    /** @description One player's part in a round, in the shapes of a replay. */
    readonly Run: {
      readonly closed_at: number;
      readonly round: components["schemas"]["Round"];
      readonly steps: readonly components["schemas"]["Step"][];
    };
    readonly Schedule: {
      readonly code: string;
      readonly starts_at: number | null;
      readonly weekly?: boolean;
    };
    readonly SeasonRow: {
      readonly bot: boolean;
      readonly matches: number;
      readonly nickname: string;
      readonly player_id: string;
      readonly points: number;
      readonly rank: number;
    };
    readonly Session: {
      readonly banned: boolean;
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly token: string;
    };
    readonly SettlementAttempt: {
      readonly error: string | null;
      readonly finished_at: number | null;
      readonly number: number;
      readonly started_at: number;
      readonly worker: string;
    };
    readonly Side: {
      readonly bot: boolean;
      /** @description A hare's name stands for both its id and its nickname. */
      readonly hare: boolean;
      readonly nickname: string;
      readonly player_id: string;
      /** @description The round in which this run was made. */
      readonly round_id: string;
      readonly score: number;
      /** @description Its accepted words, then its cancelled ones, timed as if run in the round asked about. */
      readonly steps: readonly components["schemas"]["Step"][];
      /** @description The `index` of each word that the other side did not find. */
      readonly unmatched: readonly number[];
    };
    readonly SignUp: {
      /** @description A program says so here, once and for all. */
      readonly bot?: boolean;
      readonly nickname?: string | null;
    };
    readonly SiteAnswer: {
      /** @description Changes whenever the pages or their code do. */
      readonly build: string;
      readonly notice: components["schemas"]["Notice"] | null;
      readonly ok: boolean;
    };
    readonly SiteStatus: {
      /** @description Changes whenever the pages or their code do. */
      readonly build: string;
      readonly notice: components["schemas"]["Notice"] | null;
    };
    readonly Snapshot: {
      readonly asked_found: readonly string[];
      readonly hint: components["schemas"]["Hint"] | null;
      readonly leaderboard: components["schemas"]["Leaderboard"] | null;
      readonly lengths: readonly (readonly [number, number])[] | null;
      readonly ok: boolean;
      readonly playing: boolean;
      readonly round: components["schemas"]["Round"] | null;
      readonly score: number;
      readonly server_time: number;
      readonly words: readonly components["schemas"]["OwnWord"][];
    };
    readonly SocketAnswers: {
      readonly "arena.join": components["schemas"]["ArenaSnapshot"];
      readonly "clock.read": components["schemas"]["Time"];
      readonly "hint.ask": components["schemas"]["HintAnswer"];
      readonly "room.assign": components["schemas"]["RoomAnswer"];
      readonly "room.configure": components["schemas"]["Configured"];
      readonly "room.draw_teams": components["schemas"]["RoomAnswer"];
      readonly "room.join": components["schemas"]["RoomSnapshot"];
      readonly "room.leave": components["schemas"]["Ack"];
      readonly "room.new_match": components["schemas"]["RoomAnswer"];
      readonly "room.progress": components["schemas"]["Progress"];
      readonly "room.promote": components["schemas"]["RoomAnswer"];
      readonly "room.readmit": components["schemas"]["RoomAnswer"];
      readonly "room.remove": components["schemas"]["RoomAnswer"];
      readonly "room.rename": components["schemas"]["RoomAnswer"];
      readonly "room.revealed": components["schemas"]["RoomAnswer"];
      readonly "room.schedule": components["schemas"]["RoomAnswer"];
      readonly "room.start": components["schemas"]["Started"];
      readonly "room.trust_screen": components["schemas"]["RoomAnswer"];
      readonly "room.watch": components["schemas"]["RoomSnapshot"];
      readonly "round.join": components["schemas"]["Snapshot"];
      readonly "round.watch": components["schemas"]["Ack"];
      readonly "site.read": components["schemas"]["SiteAnswer"];
      readonly "word.submit": components["schemas"]["WordAnswer"];
    };
    readonly SocketNews: {
      readonly "arena.paused": components["schemas"]["ArenaPaused"];
      readonly "arena.scheduled": components["schemas"]["ArenaScheduled"];
      readonly "arena.tournament": components["schemas"]["NextTournament"];
      readonly leaderboard: components["schemas"]["Leaderboard"];
      readonly "player.updated": components["schemas"]["Player"];
      readonly "room.left": components["schemas"]["AboutRoom"];
      readonly "room.removed": components["schemas"]["AboutRoom"];
      readonly "room.updated": components["schemas"]["Room"];
      readonly "round.closed": components["schemas"]["RoundEnd"];
      readonly "round.report": components["schemas"]["RoundReport"];
      readonly "round.revised": components["schemas"]["AboutRound"];
      readonly "round.settled": components["schemas"]["RoundEnd"];
      readonly "round.solution": components["schemas"]["PackedSolution"];
      readonly "round.started": components["schemas"]["Round"];
      readonly "site.updated": components["schemas"]["SiteStatus"];
      readonly "word.found": components["schemas"]["WordFound"];
    };
    readonly SocketRequests: {
      readonly "arena.join": components["schemas"]["Empty"];
      readonly "clock.read": components["schemas"]["Empty"];
      readonly "hint.ask": components["schemas"]["HintAsk"];
      readonly "room.assign": components["schemas"]["Assign"];
      readonly "room.configure": components["schemas"]["Configure"];
      readonly "room.draw_teams": components["schemas"]["DrawTeams"];
      readonly "room.join": components["schemas"]["JoinRoom"];
      readonly "room.leave": components["schemas"]["InRoom"];
      readonly "room.new_match": components["schemas"]["InRoom"];
      readonly "room.progress": components["schemas"]["InRoom"];
      readonly "room.promote": components["schemas"]["Promote"];
      readonly "room.readmit": components["schemas"]["AboutMember"];
      readonly "room.remove": components["schemas"]["AboutMember"];
      readonly "room.rename": components["schemas"]["RenameMember"];
      readonly "room.revealed": components["schemas"]["Revealed"];
      readonly "room.schedule": components["schemas"]["Schedule"];
      readonly "room.start": components["schemas"]["Start"];
      readonly "room.trust_screen": components["schemas"]["TrustScreen"];
      readonly "room.watch": components["schemas"]["InRoom"];
      readonly "round.join": components["schemas"]["InRound"];
      readonly "round.watch": components["schemas"]["Watch"];
      readonly "site.read": components["schemas"]["Empty"];
      readonly "word.submit": components["schemas"]["WordSubmit"];
    };
    readonly Solution: {
      readonly grid: string;
      readonly words: readonly components["schemas"]["SolutionWord"][];
    };
    readonly SolutionWord: {
      readonly common: boolean;
      readonly crude: boolean;
      readonly display: string;
      readonly key: string;
      readonly lemmas: readonly string[];
      readonly path: readonly number[];
      readonly points: number;
      readonly spellings: readonly string[];
    };
    readonly Standing: {
      readonly bot: boolean;
      readonly nickname: string;
      readonly player_id: string;
      readonly rank: number;
      readonly score: number;
    };
    readonly Start: {
      readonly code: string;
      /** @description Words to build the grid around. */
      readonly words?: readonly string[] | null;
    };
    readonly Started: {
      readonly left_out: readonly components["schemas"]["LeftOut"][];
      readonly ok: boolean;
      readonly round_id: string;
    };
    readonly StartedRound: {
      /** @description How many words of a list hide in the grid, in any mode. */
      readonly asked_count: number;
      /** @description In training, the keys around which the grid was built. */
      readonly asked_words: readonly string[];
      readonly challenge: string | null;
      readonly classic: boolean;
      readonly day: string | null;
      /** @description Null in training. */
      readonly ends_at: number | null;
      readonly ghosts_of: string | null;
      readonly grid: string;
      /** @description Weakest first. Empty in a mode that has none. */
      readonly hares: readonly components["schemas"]["Hare"][];
      readonly left_out: readonly components["schemas"]["LeftOut"][];
      readonly level: number | null;
      /** @description In training, the player's whole list as it was spelled. */
      readonly listed: readonly string[];
      /** @enum {string} */
      readonly mode: "arena" | "room" | "daily" | "journey" | "training" | "ghost" | "challenge";
      /** @description Whether `asked_words` come from the player's study list. */
      readonly revision: boolean;
      readonly rival: string | null;
      readonly room: string | null;
      readonly round_id: string;
      readonly server_time: number;
      readonly starts_at: number;
      readonly state: components["schemas"]["State"];
      readonly tournament: components["schemas"]["TournamentRound"] | null;
    };
    /** @enum {string} */
    readonly State: "running" | "closed" | "settled";
    readonly Statistics: {
      readonly best: number;
      readonly rounds: number;
      readonly score: number;
      readonly wins: number;
      readonly words: number;
    };
    readonly Step: {
      readonly at: number;
      readonly bot: boolean;
      readonly display: string | null;
      readonly index: number;
      readonly key: string | null;
      readonly nickname: string;
      readonly path: readonly number[] | null;
      readonly player_id: string;
      readonly points: number;
      readonly score: number;
      readonly verdict: components["schemas"]["Verdict"] | components["schemas"]["Strike"];
    };
    readonly Steps: {
      readonly next: string | null;
      readonly steps: readonly components["schemas"]["Step"][];
    };
    readonly StockLevel: {
      readonly lasts: number | null;
      readonly ready: number;
      readonly size: number;
      readonly target: number;
    };
    readonly Streak: {
      readonly best: number;
      readonly current: number;
    };
    /**
     * @description How the count takes points back.
     * @enum {string}
     */
    readonly Strike: "disqualified" | "removed" | "cancelled";
    readonly StudyList: {
      readonly words: readonly components["schemas"]["StudyWord"][];
    };
    readonly StudyWord: {
      readonly display: string;
      readonly key: string;
      readonly missed: number;
    };
    readonly Suspect: {
      readonly bot: boolean;
      readonly disqualified: boolean;
      readonly evidence: readonly components["schemas"]["Evidence"][];
      readonly nickname: string;
      readonly player_id: string;
      readonly round_id: string;
    };
    readonly Suspects: {
      readonly players: readonly components["schemas"]["Suspect"][];
    };
    readonly Team: {
      /** @description Their ids and the points that they brought, best first. Only a match's page has them all. */
      readonly members: readonly (readonly [string, number])[];
      readonly name: string;
      /** @description How many played for it. */
      readonly players: number;
      readonly rank: number;
      /** @description In each round: the mean of its members who played, or null if none did. */
      readonly scores: readonly (number | null)[];
      readonly team: number;
      /** @description To the hundredth. `rank` comes from the exact one. */
      readonly total: number;
    };
    readonly Time: {
      readonly ok: boolean;
      readonly server_time: number;
    };
    readonly Today: {
      readonly attempt: components["schemas"]["Attempt"] | null;
      /** Format: date */
      readonly day: string;
      readonly ends_at: number;
      readonly over: boolean;
      readonly players: number;
      readonly server_time: number;
      readonly streak: components["schemas"]["Streak"];
    };
    readonly Tournament: {
      readonly began_at: number | null;
      /** @description Why it never began or, if it has rounds, why it was cut short. */
      readonly called_off: components["schemas"]["Cause"] | null;
      readonly finished: boolean;
      readonly first: components["schemas"]["Standing"] | null;
      readonly late: boolean;
      readonly name: string;
      readonly players: number;
      /** @description Whether it went on after an outage or a pause. */
      readonly resumed: boolean;
      /** @description Those that have started. */
      readonly round_ids: readonly string[];
      readonly rounds: number;
      readonly starts_at: number;
      /**
       * @description Only the operator is shown one that was `missed`, because nobody came.
       * @enum {string}
       */
      readonly state: "planned" | "running" | "finished" | "called_off" | "missed";
      /** @description Whether `first` shares that place. */
      readonly tied: boolean;
      readonly tournament_id: string;
    };
    /** @description Round `number` of `rounds`, counted from 1. */
    readonly TournamentRound: {
      readonly name: string;
      readonly number: number;
      readonly rounds: number;
      readonly tournament_id: string;
    };
    readonly Tournaments: {
      readonly next: string | null;
      readonly tournaments: readonly components["schemas"]["Tournament"][];
    };
    readonly TournamentSeason: {
      readonly best: number;
      readonly earlier: string | null;
      readonly me: components["schemas"]["SeasonRow"] | null;
      readonly month: string;
      readonly next: string | null;
      readonly standings: readonly components["schemas"]["SeasonRow"][];
    };
    readonly TournamentStandings: {
      /** @description Empty until it is finished. */
      readonly awards: readonly components["schemas"]["Award"][];
      readonly began_at: number | null;
      /** @description Why it never began or, if it has rounds, why it was cut short. */
      readonly called_off: components["schemas"]["Cause"] | null;
      /** @description How many of its rounds are settled. */
      readonly counted: number;
      readonly finished: boolean;
      readonly first: components["schemas"]["Standing"] | null;
      /** @description Over the rounds that are settled. They take no rank. */
      readonly hares: readonly components["schemas"]["HareScore"][];
      readonly late: boolean;
      readonly me: components["schemas"]["MatchRow"] | null;
      readonly name: string;
      readonly next: string | null;
      readonly players: number;
      /** @description Whether it went on after an outage or a pause. */
      readonly resumed: boolean;
      /** @description Those that have started. */
      readonly round_ids: readonly string[];
      readonly rounds: number;
      readonly standings: readonly components["schemas"]["MatchRow"][];
      readonly starts_at: number;
      /**
       * @description Only the operator is shown one that was `missed`, because nobody came.
       * @enum {string}
       */
      readonly state: "planned" | "running" | "finished" | "called_off" | "missed";
      /** @description Whether `first` shares that place. */
      readonly tied: boolean;
      readonly tournament_id: string;
    };
    readonly TransferCode: {
      readonly code: string;
      /** @description In milliseconds. */
      readonly lifetime: number;
      /** @description A page that asks to use the code. */
      readonly link: string;
      /** @description The link's QR code, row by row. 1 is a dark square. */
      readonly qr: readonly string[];
    };
    readonly Trophies: {
      readonly bronze: number;
      readonly gold: number;
      readonly latest: readonly components["schemas"]["Trophy"][];
      readonly silver: number;
    };
    readonly Trophy: {
      readonly name: string;
      readonly rank: number;
      readonly starts_at: number;
      readonly tournament_id: string;
    };
    /** @enum {string} */
    readonly Trouble: "overdue" | "failing" | "parked";
    readonly TrustScreen: {
      readonly code: string;
      readonly player_id: string;
      readonly trusted: boolean;
    };
    readonly Undoing: {
      /** @description The player can read it, in their export. */
      readonly note?: string;
      /** @description The `undoable` of the player's page. */
      readonly number: number;
    };
    /**
     * @description A submission gets the first of these that applies.
     * @enum {string}
     */
    readonly Verdict:
      | "late"
      | "not_letters"
      | "too_short"
      | "not_in_grid"
      | "not_a_word"
      | "duplicate"
      | "accepted";
    readonly Verification: {
      readonly differing: number;
      readonly oldest_differing: string | null;
      readonly until: number;
    };
    /** @description The caller's, over the arena rounds that both played. */
    readonly Versus: {
      readonly losses: number;
      readonly ties: number;
      readonly wins: number;
    };
    readonly WantedWord: {
      readonly key: string;
      readonly players: number;
      readonly reason: components["schemas"]["Exclusion"] | null;
    };
    readonly WantedWords: {
      readonly rounds: number;
      readonly since: number | null;
      readonly words: readonly components["schemas"]["WantedWord"][];
    };
    readonly Watch: {
      readonly key?: string | null;
      readonly round_id: string;
    };
    readonly Word: components["schemas"]["WordReport"];
    readonly WordAnswer: {
      readonly asked: boolean;
      readonly display: string;
      readonly hinted: boolean;
      readonly key: string;
      readonly ok: boolean;
      readonly points: number;
      readonly score: number;
      readonly spellings: readonly string[];
      readonly verdict: components["schemas"]["Verdict"];
    };
    readonly WordFound: {
      readonly display: string;
      readonly key: string;
      readonly points: number;
      readonly round_id: string;
      readonly score: number;
      readonly spellings: readonly string[];
    };
    readonly WordReport: {
      readonly common: boolean;
      readonly crude: boolean;
      readonly definitions: readonly components["schemas"]["Definition"][];
      readonly key: string;
      readonly points: number;
      readonly readings: readonly components["schemas"]["Reading"][];
      readonly reason: components["schemas"]["Exclusion"] | null;
      readonly refused_spelling: string | null;
      readonly spellings: readonly string[];
      readonly typed: string;
      readonly verdict: components["schemas"]["Verdict"];
    };
    readonly WordsToHide: {
      readonly words: readonly string[];
    };
    readonly WordSubmit: {
      readonly path?: readonly number[] | null;
      readonly round_id: string;
      readonly submission_id: string;
      readonly word: string;
    };
  };
  responses: never;
  parameters: never;
  requestBodies: never;
  headers: never;
  pathItems: never;
}
export type AboutMember = components["schemas"]["AboutMember"];
export type AboutRoom = components["schemas"]["AboutRoom"];
export type AboutRound = components["schemas"]["AboutRound"];
export type Ack = components["schemas"]["Ack"];
export type Action = components["schemas"]["Action"];
export type Activity = components["schemas"]["Activity"];
export type Advice = components["schemas"]["Advice"];
export type Alive = components["schemas"]["Alive"];
export type Answer = components["schemas"]["Answer"];
export type Arena = components["schemas"]["Arena"];
export type ArenaPaused = components["schemas"]["ArenaPaused"];
export type ArenaRound = components["schemas"]["ArenaRound"];
export type ArenaRounds = components["schemas"]["ArenaRounds"];
export type ArenaScheduled = components["schemas"]["ArenaScheduled"];
export type ArenaSnapshot = components["schemas"]["ArenaSnapshot"];
export type AskedName = components["schemas"]["AskedName"];
export type AskedNames = components["schemas"]["AskedNames"];
export type AskedWords = components["schemas"]["AskedWords"];
export type Assign = components["schemas"]["Assign"];
export type Attempt = components["schemas"]["Attempt"];
export type AuditEntry = components["schemas"]["AuditEntry"];
export type AuditLog = components["schemas"]["AuditLog"];
export type Award = components["schemas"]["Award"];
export type AwardKind = components["schemas"]["AwardKind"];
export type Backlog = components["schemas"]["Backlog"];
export type BestWord = components["schemas"]["BestWord"];
export type BigScreen = components["schemas"]["BigScreen"];
export type Calendar = components["schemas"]["Calendar"];
export type CalendarAddress = components["schemas"]["CalendarAddress"];
export type CalendarNotice = components["schemas"]["CalendarNotice"];
export type Case = components["schemas"]["Case"];
export type Cases = components["schemas"]["Cases"];
export type Cause = components["schemas"]["Cause"];
export type CellUse = components["schemas"]["CellUse"];
export type Chain = components["schemas"]["Chain"];
export type Challenge = components["schemas"]["Challenge"];
export type ChallengeLink = components["schemas"]["ChallengeLink"];
export type Challenger = components["schemas"]["Challenger"];
export type CloseUp = components["schemas"]["CloseUp"];
export type ClubSeason = components["schemas"]["ClubSeason"];
export type ComparedWord = components["schemas"]["ComparedWord"];
export type Comparison = components["schemas"]["Comparison"];
export type Configure = components["schemas"]["Configure"];
export type Configured = components["schemas"]["Configured"];
export type Corrections = components["schemas"]["Corrections"];
export type CurrentNotice = components["schemas"]["CurrentNotice"];
export type Dashboard = components["schemas"]["Dashboard"];
export type Day = components["schemas"]["Day"];
export type Days = components["schemas"]["Days"];
export type Decision = components["schemas"]["Decision"];
export type Definition = components["schemas"]["Definition"];
export type Device = components["schemas"]["Device"];
export type Devices = components["schemas"]["Devices"];
export type Disk = components["schemas"]["Disk"];
export type DrawTeams = components["schemas"]["DrawTeams"];
export type Effort = components["schemas"]["Effort"];
export type Empty = components["schemas"]["Empty"];
export type Event = components["schemas"]["Event"];
export type EventList = components["schemas"]["EventList"];
export type Evidence = components["schemas"]["Evidence"];
export type Exclusion = components["schemas"]["Exclusion"];
export type Explanation = components["schemas"]["Explanation"];
export type FaceToFace = components["schemas"]["FaceToFace"];
export type Featured = components["schemas"]["Featured"];
export type Followed = components["schemas"]["Followed"];
export type Follows = components["schemas"]["Follows"];
export type GapCause = components["schemas"]["GapCause"];
export type GapReason = components["schemas"]["GapReason"];
export type Ghost = components["schemas"]["Ghost"];
export type Ghosts = components["schemas"]["Ghosts"];
export type Hare = components["schemas"]["Hare"];
export type HareScore = components["schemas"]["HareScore"];
export type HaresWords = components["schemas"]["HaresWords"];
export type HareWords = components["schemas"]["HareWords"];
export type Health = components["schemas"]["Health"];
export type Highlight = components["schemas"]["Highlight"];
export type Hint = components["schemas"]["Hint"];
export type HintAnswer = components["schemas"]["HintAnswer"];
export type HintAsk = components["schemas"]["HintAsk"];
export type History = components["schemas"]["History"];
export type InRoom = components["schemas"]["InRoom"];
export type InRound = components["schemas"]["InRound"];
export type Instant = components["schemas"]["Instant"];
export type JoinRoom = components["schemas"]["JoinRoom"];
export type Journey = components["schemas"]["Journey"];
export type Kind = components["schemas"]["Kind"];
export type Leaderboard = components["schemas"]["Leaderboard"];
export type LeaderboardOrNull = components["schemas"]["LeaderboardOrNull"];
export type LeftOut = components["schemas"]["LeftOut"];
export type Level = components["schemas"]["Level"];
export type ListedWord = components["schemas"]["ListedWord"];
export type ListReading = components["schemas"]["ListReading"];
export type LiveArena = components["schemas"]["LiveArena"];
export type LiveRound = components["schemas"]["LiveRound"];
export type MadeWorksheet = components["schemas"]["MadeWorksheet"];
export type MatchPlace = components["schemas"]["MatchPlace"];
export type MatchRow = components["schemas"]["MatchRow"];
export type MatchStandings = components["schemas"]["MatchStandings"];
export type MatchWords = components["schemas"]["MatchWords"];
export type Member = components["schemas"]["Member"];
export type ModeratorSession = components["schemas"]["ModeratorSession"];
export type ModeratorToken = components["schemas"]["ModeratorToken"];
export type Moment = components["schemas"]["Moment"];
export type NearMiss = components["schemas"]["NearMiss"];
export type Nearness = components["schemas"]["Nearness"];
export type NewChallenge = components["schemas"]["NewChallenge"];
export type NewDeadline = components["schemas"]["NewDeadline"];
export type NewDecision = components["schemas"]["NewDecision"];
export type NewNotice = components["schemas"]["NewNotice"];
export type NewPlayer = components["schemas"]["NewPlayer"];
export type NewReport = components["schemas"]["NewReport"];
export type NewRoom = components["schemas"]["NewRoom"];
export type NewRound = components["schemas"]["NewRound"];
export type NewTournament = components["schemas"]["NewTournament"];
export type NewWorksheet = components["schemas"]["NewWorksheet"];
export type NextTournament = components["schemas"]["NextTournament"];
export type Notice = components["schemas"]["Notice"];
export type OpenedChallenge = components["schemas"]["OpenedChallenge"];
export type OpenRounds = components["schemas"]["OpenRounds"];
export type Outcome = components["schemas"]["Outcome"];
export type Overview = components["schemas"]["Overview"];
export type OwnChallenge = components["schemas"]["OwnChallenge"];
export type OwnChallenges = components["schemas"]["OwnChallenges"];
export type OwnConduct = components["schemas"]["OwnConduct"];
export type OwnRoom = components["schemas"]["OwnRoom"];
export type OwnRooms = components["schemas"]["OwnRooms"];
export type OwnWord = components["schemas"]["OwnWord"];
export type PackedSolution = components["schemas"]["PackedSolution"];
export type PastedList = components["schemas"]["PastedList"];
export type PastMatch = components["schemas"]["PastMatch"];
export type PastRound = components["schemas"]["PastRound"];
export type Percentiles = components["schemas"]["Percentiles"];
export type PersonalBest = components["schemas"]["PersonalBest"];
export type PersonalBests = components["schemas"]["PersonalBests"];
export type PlayedRound = components["schemas"]["PlayedRound"];
export type PlayedRounds = components["schemas"]["PlayedRounds"];
export type Player = components["schemas"]["Player"];
export type PlayerCard = components["schemas"]["PlayerCard"];
export type PlayerFile = components["schemas"]["PlayerFile"];
export type PlayerList = components["schemas"]["PlayerList"];
export type PlayerRecord = components["schemas"]["PlayerRecord"];
export type Point = components["schemas"]["Point"];
export type Popular = components["schemas"]["Popular"];
export type Presence = components["schemas"]["Presence"];
export type Problem = components["schemas"]["Problem"];
export type Process = components["schemas"]["Process"];
export type Profile = components["schemas"]["Profile"];
export type Progress = components["schemas"]["Progress"];
export type Promote = components["schemas"]["Promote"];
export type PublicRound = components["schemas"]["PublicRound"];
export type PublicRounds = components["schemas"]["PublicRounds"];
export type Ranked = components["schemas"]["Ranked"];
export type Ranking = components["schemas"]["Ranking"];
export type Rated = components["schemas"]["Rated"];
export type Rating = components["schemas"]["Rating"];
export type RatingChange = components["schemas"]["RatingChange"];
export type RatingRanking = components["schemas"]["RatingRanking"];
export type Reading = components["schemas"]["Reading"];
export type Reason = components["schemas"]["Reason"];
export type Recap = components["schemas"]["Recap"];
export type RecordKind = components["schemas"]["RecordKind"];
export type RecoveryCode = components["schemas"]["RecoveryCode"];
export type RematchOffer = components["schemas"]["RematchOffer"];
export type Rename = components["schemas"]["Rename"];
export type RenameMember = components["schemas"]["RenameMember"];
export type Report = components["schemas"]["Report"];
export type Reported = components["schemas"]["Reported"];
export type ReportReason = components["schemas"]["ReportReason"];
export type Result = components["schemas"]["Result"];
export type ResultWord = components["schemas"]["ResultWord"];
export type Revealed = components["schemas"]["Revealed"];
export type Review = components["schemas"]["Review"];
export type Room = components["schemas"]["Room"];
export type RoomAnswer = components["schemas"]["RoomAnswer"];
export type RoomChoices = components["schemas"]["RoomChoices"];
export type RoomSnapshot = components["schemas"]["RoomSnapshot"];
export type Round = components["schemas"]["Round"];
export type RoundDetails = components["schemas"]["RoundDetails"];
export type RoundEnd = components["schemas"]["RoundEnd"];
export type RoundList = components["schemas"]["RoundList"];
export type RoundReport = components["schemas"]["RoundReport"];
export type RoundSummary = components["schemas"]["RoundSummary"];
export type RoundWords = components["schemas"]["RoundWords"];
export type Routes = components["schemas"]["Routes"];
export type Run = components["schemas"]["Run"];
export type Schedule = components["schemas"]["Schedule"];
export type SeasonRow = components["schemas"]["SeasonRow"];
export type Session = components["schemas"]["Session"];
export type SettlementAttempt = components["schemas"]["SettlementAttempt"];
export type Side = components["schemas"]["Side"];
export type SignUp = components["schemas"]["SignUp"];
export type SiteAnswer = components["schemas"]["SiteAnswer"];
export type SiteStatus = components["schemas"]["SiteStatus"];
export type Snapshot = components["schemas"]["Snapshot"];
export type SocketAnswers = components["schemas"]["SocketAnswers"];
export type SocketNews = components["schemas"]["SocketNews"];
export type SocketRequests = components["schemas"]["SocketRequests"];
export type Solution = components["schemas"]["Solution"];
export type SolutionWord = components["schemas"]["SolutionWord"];
export type Standing = components["schemas"]["Standing"];
export type Start = components["schemas"]["Start"];
export type Started = components["schemas"]["Started"];
export type StartedRound = components["schemas"]["StartedRound"];
export type State = components["schemas"]["State"];
export type Statistics = components["schemas"]["Statistics"];
export type Step = components["schemas"]["Step"];
export type Steps = components["schemas"]["Steps"];
export type StockLevel = components["schemas"]["StockLevel"];
export type Streak = components["schemas"]["Streak"];
export type Strike = components["schemas"]["Strike"];
export type StudyList = components["schemas"]["StudyList"];
export type StudyWord = components["schemas"]["StudyWord"];
export type Suspect = components["schemas"]["Suspect"];
export type Suspects = components["schemas"]["Suspects"];
export type Team = components["schemas"]["Team"];
export type Time = components["schemas"]["Time"];
export type Today = components["schemas"]["Today"];
export type Tournament = components["schemas"]["Tournament"];
export type TournamentRound = components["schemas"]["TournamentRound"];
export type Tournaments = components["schemas"]["Tournaments"];
export type TournamentSeason = components["schemas"]["TournamentSeason"];
export type TournamentStandings = components["schemas"]["TournamentStandings"];
export type TransferCode = components["schemas"]["TransferCode"];
export type Trophies = components["schemas"]["Trophies"];
export type Trophy = components["schemas"]["Trophy"];
export type Trouble = components["schemas"]["Trouble"];
export type TrustScreen = components["schemas"]["TrustScreen"];
export type Undoing = components["schemas"]["Undoing"];
export type Verdict = components["schemas"]["Verdict"];
export type Verification = components["schemas"]["Verification"];
export type Versus = components["schemas"]["Versus"];
export type WantedWord = components["schemas"]["WantedWord"];
export type WantedWords = components["schemas"]["WantedWords"];
export type Watch = components["schemas"]["Watch"];
export type Word = components["schemas"]["Word"];
export type WordAnswer = components["schemas"]["WordAnswer"];
export type WordFound = components["schemas"]["WordFound"];
export type WordReport = components["schemas"]["WordReport"];
export type WordsToHide = components["schemas"]["WordsToHide"];
export type WordSubmit = components["schemas"]["WordSubmit"];
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
