// The page shown in the place of one that could not be reached. It has that page's URL.
import { request } from "../server/http";
import { elementById } from "../ui/dom";
import { repeatWhileVisible } from "../ui/repeat-while-visible";

const RETRY_MS = 3000;

function retry(): void {
  if (location.pathname === "/hors-ligne") location.replace("/");
  else location.reload();
}

async function retryIfServerAnswers(): Promise<void> {
  if (navigator.onLine && (await request("GET", "/api/v1/site")).ok) retry();
}

elementById("retry").addEventListener("click", retry);
setTimeout(() => repeatWhileVisible(RETRY_MS, retryIfServerAnswers), RETRY_MS);
