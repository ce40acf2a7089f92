import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../../../testing/page";
import { word } from "../../../testing/samples";
import { WorksheetPage } from "./worksheet-page";

const SHEET = { grid: "PORT/EIAE/LUNE/SMOT", words: [word("lune")], asked_words: ["LUNE"] };
const NO_ROOM = { text: "bibliothèque", reason: "no_room", message: "" } as const;

test("the words that a worksheet has no room for make the next, and a reload keeps the list", async (context) => {
  const page = openPage(context, {
    "POST /word-lists": { words: [word("lune")], left_out: [] },
    "POST /worksheets": { ...SHEET, left_out: [NO_ROOM] },
  });
  await page.show(<WorksheetPage />);
  for (const typed of ["lu", "lune, bibliothèque"])
    await page.fill(page.getByRole("textbox"), typed);
  await page.wait(1000);
  assert.equal(page.sent("POST /word-lists").length, 1);
  assert.deepEqual(page.texts(".list-reading > *"), ["1 mot à cacher", "lune"]);
  await page.press("Tirer une grille");
  await page.show(<WorksheetPage />);
  assert.equal(page.getByRole<HTMLTextAreaElement>("textbox").value, "lune, bibliothèque");
  await page.press("fiche suivante");
  assert.deepEqual(page.sent("POST /worksheets").at(-1), {
    params: {},
    body: { size: 4, words: ["bibliothèque"] },
  });
});

test("a worksheet that release 0.2 kept in the tab still shows", async (context) => {
  const page = openPage(context);
  history.replaceState(SHEET, "");
  await page.show(<WorksheetPage />);
  assert.deepEqual(page.texts(".answers p"), ["lune"]);
});
