import assert from "node:assert/strict";
import { test } from "node:test";

import { openPage, refusal } from "../../testing/page";
import { BOB } from "../../testing/samples";
import { adopt, savedToken } from "../server/guest";
import { SignedIn, useMe } from "./signed-in";

const UNKNOWN = {
  "POST /session": refusal("bad_token"),
  "POST /players": { ...BOB, token: "new" },
};
const Me = () => <h2>{useMe().nickname}</h2>;
const PAGE = (
  <SignedIn>
    <Me />
  </SignedIn>
);

test("a profile that the server has forgotten is replaced, and not in silence", async (context) => {
  const page = openPage(context, UNKNOWN);
  adopt({ token: "forgotten" });
  await page.show(PAGE);
  assert.deepEqual([page.texts("h2"), savedToken()], [["Bob"], "new"]);
  assert.match(page.texts(".page-note").join(), /^Ton ancien profil n’est plus ouvert ici/);
});

test("a browser that blocks site data plays, and is told that nothing is kept", async (context) => {
  const page = openPage(context, UNKNOWN);
  const refuse = () => {
    throw new DOMException("Access is denied.", "SecurityError");
  };
  const blocked = context.mock.getter(window, "localStorage", refuse);
  await page.show(PAGE);
  blocked.mock.restore();
  assert.deepEqual([page.texts("h2"), savedToken()], [["Bob"], "new"]);
  assert.match(page.texts(".page-note").join(), /rien ne sera gardé/);
});
