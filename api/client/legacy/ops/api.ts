// Sends requests to the ops API, and reloads the page when the operator's session has ended.
import { request } from "../server/http";
import type { Outcome } from "../server/protocol";
import { type Reply, UNREACHABLE } from "../server/reply";
import { type Query, queryString } from "../ui/urls";

const ROOT = "/api/v1/ops";
/** Short, because a page still says that it is live while it waits for an answer. */
const READ_TIMEOUT_MS = 4000;

export type Method = "POST" | "PUT" | "DELETE";

export async function opsGet<T>(path: string, query: Query = {}) {
  const url = ROOT + path + queryString(query);
  return handleRefusal(await request<T>("GET", url, { timeoutMs: READ_TIMEOUT_MS }));
}

export async function opsSend(
  method: Method,
  path: string,
  body?: object,
): Promise<Reply<Outcome>> {
  const token = document.querySelector<HTMLMetaElement>("meta[name=csrf-token]")?.content ?? "";
  return handleRefusal(
    await request<Outcome>(method, ROOT + path, {
      headers: { "X-CSRF-Token": token },
      ...(body && { body }),
    }),
  );
}

function handleRefusal<T>(reply: Reply<T>): Reply<T> {
  if (reply.ok) return reply;
  // The session is over. The server answers a reload with the login form, which leads back here.
  if (reply.error.code === "bad_token") location.reload();
  if (reply.error.code !== UNREACHABLE.error.code) return reply;
  return { ok: false, error: { ...reply.error, message: "The server does not answer." } };
}
