import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { type Answers, openPage, refusal } from "../../../testing/page";
import { ANA, BOB, NOW } from "../../../testing/samples";
import { adopt, savedToken } from "../../server/guest";
import { ProfilePage, Refused } from "./profile-page";
import { trendOf } from "./trends";

const HERE = { device_id: "d1", label: "Safari", created_at: NOW, seen_at: NOW, current: true };
const PROFILE = {
  ...ANA,
  created_at: NOW,
  modes: {},
  best_words: [],
  trend: [],
  rating: null,
  rating_curve: [],
};
const past = (round_id: string) =>
  ({
    round_id,
    mode: "arena",
    scope: null,
    room_name: null,
    ended_at: NOW,
    players: 2,
    rank: 1,
    score: 3,
    words: 2,
  }) as const;
const NO_TOKEN = refusal("bad_token", "Ce jeton de joueur est absent ou inconnu.");

async function onProfile(context: TestContext, answers: Answers = {}) {
  const page = openPage(context, {
    "GET /me/profile": PROFILE,
    "GET /me/history": { rounds: [] },
    "GET /me/devices": { devices: [HERE] },
    "GET /me/revision": { words: [] },
    "GET /me/open-rounds": { rounds: [] },
    "GET /me/rooms": { rooms: [] },
    "GET /me/challenges": { challenges: [] },
    "POST /recoveries/preview": BOB,
    "POST /recoveries": { ...BOB, token: "bob" },
    "DELETE /session": {},
    ...answers,
  });
  const reload = context.mock.method(location, "reload", () => undefined).mock;
  adopt({ token: "token" });
  await page.show(<ProfilePage />);
  async function enterCode() {
    await page.press("J’ai un code");
    await page.fill(page.getByRole("textbox"), "abc-def");
    await page.press("Continuer");
  }
  return { ...page, reload, enterCode };
}

test("a trend compares the latest rounds with as many before them, from three to ten", () => {
  assert.deepEqual(trendOf([4, 5, 5]), { rounds: 3, average: 4.7, change: null });
  assert.deepEqual(trendOf([99, 1, 2, 3, 4, 5, 6]), { rounds: 3, average: 5, change: 3 });
  assert.deepEqual(trendOf([...Array(50).keys()]), { rounds: 10, average: 44.5, change: 10 });
});

test("« record » is the player's best score alone, and the history has several pages", async (context) => {
  const page = await onProfile(context, {
    "GET /me/profile": {
      ...PROFILE,
      modes: { arena: { rounds: 2, wins: 0, score: 15, best: 12, words: 3 } },
      rating_curve: [
        [NOW, 1096],
        [NOW, 900],
      ],
    },
    "GET /me/history": ({ params }) =>
      params.before
        ? { rounds: [past("r1")] }
        : { rounds: [past("r2")], next: "/api/v1/me/history?before=r2" },
  });
  assert.deepEqual(page.texts(".statistics li"), [
    "2 manches",
    "0 victoire",
    "3 mots",
    "12 ton record",
  ]);
  assert.equal(
    page
      .texts(".profile")
      .join()
      .match(/record/gi)?.length,
    1,
  );
  await page.press("Voir la suite");
  assert.equal(
    page.texts(".history a[href='/manche/r2'], .history a[href='/manche/r1']").length,
    2,
  );
});

test("a name that others do not see is said to be hidden", async (context) => {
  const page = await onProfile(context, { "GET /me/profile": { ...PROFILE, name_hidden: true } });
  assert.equal(page.texts("header p")[0], "Pseudo caché aux autres : change-le.");
});

test("a transfer code leaves the screen once it has been used", async (context) => {
  const page = await onProfile(context, {
    "POST /me/transfer-code": { code: "ABC-DEF", qr: ["1"], lifetime: 600_000 },
  });
  await page.press("Ajouter un appareil");
  await page.wait(5000);
  assert.deepEqual(page.texts(".recovery-code"), ["ABC-DEF"]);
  page.answers["GET /me/devices"] = {
    devices: [{ ...HERE, device_id: "d2", label: "Firefox", current: false }, HERE],
  };
  await page.wait(3000);
  assert.deepEqual(page.texts("dialog p"), [
    "Ton profil est ouvert sur Firefox. Ce code a servi, et ne marche plus.",
  ]);
  assert.deepEqual(page.texts(".devices b"), ["Safari", "Firefox"]);
});

test("a device that is signed out is told so, whether it acts or not", async (context) => {
  const page = await onProfile(context, { "PATCH /me": NO_TOKEN });
  await page.press("Changer de pseudo");
  await page.press("Enregistrer");
  assert.match(page.texts("dialog .problem").join(), /^Ton profil n’est plus ouvert ici/);
  page.answers["GET /me/profile"] = NO_TOKEN;
  await page.correct();
  assert.deepEqual([page.texts("h2"), savedToken()], [["Ton profil n’est plus ouvert ici"], null]);
});

test("a wrong code is refused, and a right one opens its profile at once for a newcomer", async (context) => {
  const page = await onProfile(context, { "POST /recoveries/preview": refusal("bad_code") });
  await page.enterCode();
  assert.deepEqual(page.texts("dialog .problem"), ["Refusé."]);
  page.answers["POST /recoveries/preview"] = BOB;
  await page.press("Continuer");
  assert.deepEqual([savedToken(), page.reload.callCount()], ["bob", 1]);
});

test("a guest who has played is warned before a code replaces them", async (context) => {
  const page = await onProfile(context, { "GET /me/history": { rounds: [past("r1")] } });
  await page.enterCode();
  assert.match(page.texts("dialog").join(), /Passer au profil « Bob ».*sous le nom « Ana »/);
  await page.press("Annuler");
  assert.deepEqual([page.texts("dialog"), page.sent("POST /recoveries")], [[], []]);
  await page.enterCode();
  await page.press("Changer");
  assert.deepEqual([savedToken(), page.sent("DELETE /session").length], ["bob", 1]);
});

test("a banned player can still erase their data", async (context) => {
  const page = await onProfile(context, { "DELETE /me": {} });
  await page.show(<Refused {...refusal("banned")} />);
  await page.press("Tout effacer");
  await page.press("Effacer");
  assert.deepEqual([page.texts("h2"), savedToken()], [["Ton profil est effacé"], null]);
});

test("a player hides their presence, and shows it again", async (context) => {
  let presence_hidden = false;
  const page = await onProfile(context, {
    "GET /me/profile": () => ({ ...PROFILE, presence_hidden }),
    "PUT /me/presence": ({ body }) => (
      (presence_hidden = (body as { hidden: boolean }).hidden),
      {}
    ),
  });
  await page.press("Cacher ma présence");
  page.getByText(/ne voient pas quand tu es dans l’arène/);
  await page.press("Montrer ma présence");
  assert.equal(presence_hidden, false);
});
