import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { openPage } from "../../testing/page";
import { ShareButton } from "./buttons";

async function shareWith(context: TestContext, navigator: object) {
  const page = openPage(context);
  await page.show(<ShareButton label="Partager" text="11 points" />);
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
