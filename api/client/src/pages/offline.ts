// The page shown in the place of one that could not be reached. It has that page's URL.
import { send } from "../server/http";

const RETRY_MS = 3000;

function retry(): void {
  if (location.pathname === "/hors-ligne") location.replace("/");
  else location.reload();
}

async function retryIfServerAnswers(): Promise<void> {
  if (!document.hidden && navigator.onLine && (await send("GET /site", {})).ok) retry();
  else setTimeout(() => void retryIfServerAnswers(), RETRY_MS);
}

document.getElementById("retry")?.addEventListener("click", retry);
setTimeout(() => void retryIfServerAnswers(), RETRY_MS);
