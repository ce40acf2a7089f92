import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage } from "../../../testing/page";
import { CodeForm, isLoopback, parseCode } from "./code";

test("a code is read in any case, with spaces or dashes, or out of a link in a sentence", () => {
  const typed = [
    "ac4 7kx",
    " AC4-7KX ",
    "https://jeu.example/salon/ac47kx/ecran?x=1",
    "Viens : https://jeu.example/salon/AC47KX à 20 h !",
    "(jeu.example/Salon/ac47kx).",
    "jeu.example/salon/AC47KXOn t’attend",
  ];
  assert.deepEqual(new Set(typed.map(parseCode)), new Set(["AC47KX"]));
});

test("only the addresses that no other device can reach are loopback", () => {
  const near = ["localhost", "jeu.localhost", "127.0.0.1", "127.1.2.3", "0.0.0.0", "[::1]"];
  const far = ["192.168.1.127", "localhost.example", "127.0.0.1.example", "[2001:db8::1]"];
  assert.deepEqual([...near, ...far].filter(isLoopback), near);
});

test("a short code is explained, and a whole one leads to its room", async (context) => {
  const page = openPage(context);
  const assign = context.mock.method(location, "assign", () => undefined);
  await page.show(<CodeForm code="AAA" />);
  await page.press("Entrer");
  assert.match(page.texts(".problem").join(), /six caractères/);
  await page.fill(page.getByLabelText("Code du salon"), "aaa-aaa");
  await page.press("Entrer");
  assert.deepEqual(
    [page.texts(".problem"), assign.mock.calls[0]?.arguments],
    [[""], ["/salon/AAAAAA"]],
  );
});
