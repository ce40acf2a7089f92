import assert from "node:assert/strict";
import { test } from "node:test";

import { isLoopback, parseCode } from "./urls";

test("a code is read in any case, with spaces or dashes, or out of a link", () => {
  const typed = ["ac4 7kx", " AC4-7KX ", "https://jeu.example/salon/ac47kx/ecran?x=1"];
  assert.deepEqual(typed.map(parseCode), ["AC47KX", "AC47KX", "AC47KX"]);
});

test("a code is found in a sentence that holds the link", () => {
  const pasted = [
    "Viens : https://jeu.example/salon/AC47KX à 20 h !",
    "(jeu.example/Salon/ac47kx).",
    "jeu.example/salon/AC47KXOn t’attend",
  ];
  assert.deepEqual(pasted.map(parseCode), ["AC47KX", "AC47KX", "AC47KX"]);
});

test("only the addresses that no other device can reach are loopback", () => {
  const near = ["localhost", "jeu.localhost", "127.0.0.1", "127.1.2.3", "0.0.0.0", "[::1]"];
  const far = ["192.168.1.127", "localhost.example", "127.0.0.1.example", "[2001:db8::1]"];
  assert.deepEqual([...near, ...far].filter(isLoopback), near);
});
