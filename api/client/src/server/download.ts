import { html } from "../ui/dom";
import { read } from "./read";
import type { Reply } from "./reply";

/** A regular's data, or a crowd's words, run to megabytes. */
const PATIENCE_MS = 120_000;

/** Saves an answer as a file. A plain link would carry no token. */
export async function download(url: string, name: string): Promise<Reply<unknown>> {
  const unpack = async (response: Response) => ({ file: await response.blob() });
  const reply = await read(url, { unpack, patienceMs: PATIENCE_MS });
  if (reply.ok) html("a", { href: URL.createObjectURL(reply.file), download: name }).click();
  return reply;
}
