import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, refusal } from "../../../testing/page";
import { BOB, report, result, word } from "../../../testing/samples";
import { Results } from "../../round/results/results";
import { draw } from "../../ui/outside";

const BOBS = report([result(BOB, 1, ["mot"])], { mode: "training" });
const ANSWERS = {
  "GET /rounds/{round_id}": ({ params }: { params: Record<string, string> }) =>
    params.key === "k" ? BOBS : refusal("secret"),
  "GET /rounds/{round_id}/solution": { words: [word("lune"), word("mot")] },
};

test("a solo round is private without its link's key", async (context) => {
  const page = openPage(context, ANSWERS);
  await page.show(<Results roundId="r1" />);
  assert.deepEqual(page.texts("h2"), ["Cette manche est privée"]);
});

test("a shared link shows the results even to a visitor who cannot be signed in", async (context) => {
  const answers = { ...ANSWERS, "POST /session": refusal("busy") };
  const page = openPage(context, answers, { url: "/manche/r1?cle=k", slots: ["screen"] });
  document.getElementById("screen")?.setAttribute("data-round-id", "r1");
  await import("../round");
  await page.wait();
  const shown = page.texts("h2, .actions button, a.primary");
  draw(null);
  assert.deepEqual(shown, [
    "La chasse de Bob",
    "À toi de jouer",
    "Défier des amis",
    "Ses mots 1",
    "Mots courants manqués 1",
  ]);
});
