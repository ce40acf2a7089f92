// The page `/defi`: today's challenge.
import { summarizeDaily } from "../daily/results-summary";
import { dailyStartScreen } from "../daily/start-screen";
import { openSignedInPage } from "../players/signed-in-page";
import { readToday } from "../server/progress";
import { readOpenRounds } from "../server/rounds";
import { SoloSession } from "../solo/solo-session";
import { elementById, html } from "../ui/dom";
import { actionNotice } from "../ui/notice";

await openSignedInPage(async (guest) => {
  const solo = new SoloSession(guest, elementById("screen"), { summarize: summarizeDaily });
  const [open, today] = await Promise.all([readOpenRounds(), readToday()]);
  if (!open.ok) return open.error;
  if (!today.ok) return today.error;

  async function start() {
    const reply = await solo.start({ mode: "daily" });
    // Played in another tab, or on another device, since this page was opened.
    if (reply.ok || reply.error.code !== "daily_played") return reply;
    const result = html("a", { class: "button primary", href: "/defi" }, "Voir mon résultat");
    solo.show(actionNotice("FAIT", "Un seul essai par jour", reply.error.message, result));
    return { ok: true } as const;
  }

  // Not taken from `today`, because an attempt begun just before midnight belongs to yesterday.
  const underWay = open.rounds.find(({ mode }) => mode === "daily");
  if (underWay) solo.play(underWay);
  else if (today.attempt) solo.showResults(today.attempt.round_id);
  else solo.show(dailyStartScreen(today, start));
});
