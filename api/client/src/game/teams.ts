// Teams with their members by name, as every screen lists them.
import type { Player, Standing, Team } from "../server/protocol";
import { rank } from "./standings";

/** A player, with the points that they brought if there has been a round. */
export type Teammate = Player & { readonly score?: number };

/** It has the shape of a player's standing, so that leaderboards and podiums take it as one. */
export interface TeamStanding extends Standing {
  readonly team: number;
  /** How many members it has, of whom `members` may be only the first. */
  readonly players: number;
  readonly members: readonly Teammate[];
}

type InTeam<P> = P & { readonly team?: number | null };

export function isTeam(row: Standing): row is TeamStanding {
  return "members" in row;
}

export function teamStanding(
  { team, name, rank, total, players }: Omit<Team, "scores" | "members">,
  members: readonly Teammate[],
): TeamStanding {
  const asPlayer = { player_id: `team ${team}`, nickname: name, bot: false };
  return { ...asPlayer, rank, score: total, team, players, members };
}

/** The server's table, which gives ids. A member who is not among `players` is left unnamed. */
export function namedTeams(teams: readonly Team[], players: readonly Player[]): TeamStanding[] {
  const byId = new Map(players.map((player) => [player.player_id, player]));
  const named = ([id, score]: readonly [string, number]) => {
    const player = byId.get(id);
    return player ? [{ ...player, score }] : [];
  };
  return teams.map((team) => teamStanding(team, team.members.flatMap(named)));
}

export function membersOf<P>(team: number, players: readonly InTeam<P>[]): P[] {
  return players.filter((player) => player.team === team);
}

/**
 * A round's teams part of the way through its count or its replay, from the standings of all who
 * played. As on the server, each scores its members' mean. Ties are listed by number, to hide the
 * final order.
 */
export function countTeams(
  teams: readonly Team[],
  players: readonly InTeam<Standing>[],
): TeamStanding[] {
  const counted = [...teams]
    .sort((a, b) => a.team - b.team)
    .map((team) => {
      const members = membersOf(team.team, players);
      const sum = members.reduce((total, { score }) => total + score, 0);
      const hundredths = (100 * sum) / (members.length || 1);
      return teamStanding({ ...team, total: hundredths, players: members.length }, members);
    });
  return rank(counted, ({ score }) => score).map((team) => ({
    ...team,
    score: Math.round(team.score) / 100,
  }));
}
