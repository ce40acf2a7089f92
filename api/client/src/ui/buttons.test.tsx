import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { openPage } from "../../testing/page";
import { ShareButton } from "./buttons";

async function shareWith(context: TestContext, navigator: object, picture: File | null = null) {
  const page = openPage(context);
  await page.show(
    <ShareButton label="Partager" text="11 points" picture={() => Promise.resolve(picture)} />,
  );
  context.mock.getter(globalThis, "navigator", () => navigator);
  context.mock.method(globalThis, "matchMedia", () => ({ matches: true }));
  await page.press("Partager");
  return page;
}

test("a phone shares through its own sheet", async (context) => {
  const shared: unknown[] = [];
  await shareWith(context, { share: (data: unknown) => shared.push(data) });
  assert.deepEqual(shared, [{ text: "11 points" }]);
});

test("on plain HTTP, the text is shown ready to copy", async (context) => {
  const page = await shareWith(context, {});
  const field = page.getByRole<HTMLTextAreaElement>("textbox", { name: /À copier/ });
  field.focus();
  assert.equal(field.value.slice(field.selectionStart, field.selectionEnd), "11 points");
});

const picture = new File([], "picture.png");

test("a phone's sheet takes the picture too, if it can", async (context) => {
  const shared: unknown[] = [];
  const share = (data: unknown) => shared.push(data);
  let takesFiles = true;
  const page = await shareWith(context, { share, canShare: () => takesFiles }, picture);
  takesFiles = false;
  await page.press("Partager");
  assert.deepEqual(shared, [{ text: "11 points", files: [picture] }, { text: "11 points" }]);
});

test("with no sheet, the text is copied and the picture can be saved", async (context) => {
  const copied: string[] = [];
  const clipboard = { writeText: (text: string) => copied.push(text) };
  const page = await shareWith(context, { clipboard }, picture);
  assert.deepEqual(copied, ["11 points"]);
  assert.deepEqual(page.texts("dialog button"), ["Enregistrer aussi l’image", "Fermer"]);
});
