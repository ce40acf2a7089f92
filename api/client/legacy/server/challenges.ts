// Requests for shared grids. An attempt starts as any solo round does.
import { type Guest, knownToken } from "./guest";
import { request } from "./http";
import type {
  Challenge,
  ChallengeLink,
  Comparison,
  NewChallenge,
  OpenedChallenge,
  OwnChallenges,
  Solution,
} from "./protocol";
import { read } from "./read";
import type { Reply } from "./reply";

const challengeUrl = (code: string) => `/api/v1/challenges/${encodeURIComponent(code)}`;

export const readChallenge = (code: string) => read<Challenge>(challengeUrl(code));
export const readComparison = (code: string) => read<Comparison>(`${challengeUrl(code)}/words`);
export const readChallengeSolution = (code: string) =>
  read<Solution>(`${challengeUrl(code)}/solution`);
export const readOwnHomework = () => read<OwnChallenges>("/api/v1/me/challenges?homework=true");
export const readOwnChallenges = () => read<OwnChallenges>("/api/v1/me/challenges");

export function openChallenge(
  { token }: Guest,
  body: NewChallenge = {},
): Promise<Reply<OpenedChallenge>> {
  return request("POST", "/api/v1/challenges", { token, body });
}

export function openRematch({ token }: Guest, code: string): Promise<Reply<ChallengeLink>> {
  return request("POST", `${challengeUrl(code)}/rematch`, { token });
}

/** `path` is what follows the homework's own URL. */
export async function changeHomework(
  method: "POST" | "PUT" | "PATCH" | "DELETE",
  code: string,
  path: string,
  body?: object,
): Promise<Reply<unknown>> {
  return request(method, challengeUrl(code) + path, {
    token: await knownToken(),
    ...(body && { body }),
  });
}
