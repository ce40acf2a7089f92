import type { SiteStatus } from "../server/protocol";
import { StoredText } from "../server/stored-text";
import { showPageNote } from "../ui/page-note";

const dismissed = new StoredText("sessionStorage", "chasse.notice");
let shown: { text: string; note: HTMLElement } | null = null;

/** Shows the operator's notice above the page. The stylesheet hides it during a round. */
export function showOperatorNotice({ notice }: SiteStatus): void {
  if (notice?.text === shown?.text) return;
  shown?.note.remove();
  shown = null;
  if (!notice || notice.text === dismissed.read()) return;
  const note = showPageNote(notice.text);
  note.classList.add("operator-notice");
  note.querySelector("button")?.addEventListener("click", () => dismissed.write(notice.text));
  shown = { text: notice.text, note };
}
