import { concludeDaily } from "../daily/results-summary";
import { invitation } from "../daily/start-screen";
import { welcome } from "../players/signed-in-page";
import { readToday } from "../server/progress";
import { readOpenRounds } from "../server/rounds";
import { Solo } from "../solo/solo-session";
import { html, slot } from "../ui/dom";
import { halt } from "../ui/notice";

await welcome(async (guest) => {
  const solo = new Solo(guest, slot("screen"), { conclude: concludeDaily });
  const [open, today] = await Promise.all([readOpenRounds(), readToday()]);
  if (!open.ok) return open.error;
  if (!today.ok) return today.error;

  async function start() {
    const reply = await solo.start({ mode: "daily" });
    // Played in another tab, or on another device, since this page was opened.
    if (reply.ok || reply.error.code !== "daily_played") return reply;
    const result = html("a", { class: "button primary", href: "/defi" }, "Voir mon résultat");
    solo.show(halt("FAIT", "Un seul essai par jour", reply.error.message, result));
    return { ok: true } as const;
  }

  // Not from `today`: an attempt begun just before midnight is yesterday's.
  const underWay = open.rounds.find(({ mode }) => mode === "daily");
  if (underWay) solo.play(underWay);
  else if (today.attempt) solo.report(today.attempt.round_id);
  else solo.show(invitation(today, start));
});
