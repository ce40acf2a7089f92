import { html } from "../ui/dom";
import { read } from "./read";
import type { Reply } from "./reply";

/** A regular player's data, or a large round's words, can run to megabytes. */
const TIMEOUT_MS = 120_000;

/** Saves an answer as a file. A plain link would carry no token. */
export async function download(url: string, name: string): Promise<Reply<unknown>> {
  const parse = async (response: Response) => ({ file: await response.blob() });
  const reply = await read(url, { parse, timeoutMs: TIMEOUT_MS });
  if (reply.ok) html("a", { href: URL.createObjectURL(reply.file), download: name }).click();
  return reply;
}
