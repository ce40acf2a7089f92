// Requests for shared grids. An attempt starts as any solo round does.
import type { Guest } from "./guest";
import { request } from "./http";
import type {
  Challenge,
  OpenedChallenge,
  Comparison,
  NewChallenge,
  OwnChallenges,
} from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";

const challengeUrl = (code: string) => `/api/v1/challenges/${encodeURIComponent(code)}`;

export const readChallenge = (code: string) => read<Challenge>(challengeUrl(code));
export const readComparison = (code: string) => read<Comparison>(`${challengeUrl(code)}/words`);
export const readOwnChallenges = () => read<OwnChallenges>("/api/v1/me/challenges");

export function openChallenge(
  { token }: Guest,
  body: NewChallenge = {},
): Promise<Reply<OpenedChallenge>> {
  return request("POST", "/api/v1/challenges", { token, body });
}
