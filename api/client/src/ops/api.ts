import { request } from "../server/http";
import { type Reply, UNREACHABLE } from "../server/reply";
import { type Query, search } from "../ui/urls";
import type { Outcome } from "./protocol";

const ROOT = "/api/v1/ops";
/** Short, since a page that waits looks live. */
const READ_PATIENCE_MS = 4000;

export type Method = "POST" | "PUT" | "DELETE";

export async function look<T>(path: string, query: Query = {}) {
  const url = ROOT + path + search(query);
  return heed(await request<T>("GET", url, { patienceMs: READ_PATIENCE_MS }));
}

export async function change(method: Method, path: string): Promise<Reply<Outcome>> {
  const token = document.querySelector<HTMLMetaElement>("meta[name=csrf-token]")?.content ?? "";
  return heed(await request<Outcome>(method, ROOT + path, { headers: { "X-CSRF-Token": token } }));
}

function heed<T>(reply: Reply<T>): Reply<T> {
  if (reply.ok) return reply;
  // The session is over. The server answers a reload with the login form, which leads back here.
  if (reply.error.code === "bad_token") location.reload();
  if (reply.error.code !== UNREACHABLE.error.code) return reply;
  return { ok: false, error: { ...reply.error, message: "The server does not answer." } };
}
