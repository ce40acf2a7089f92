// Draws a component as a page would, before a server and a clock that the test owns.
import assert from "node:assert/strict";
import type { TestContext } from "node:test";

import { install } from "@sinonjs/fake-timers";
import { fireEvent, render, within } from "@testing-library/preact";
import { type ComponentChildren, options } from "preact";

import { cache } from "../src/server/cache";
import { guest } from "../src/server/guest";
import type { Answer, Route } from "../src/server/http";
import type { LinkEvents } from "../src/server/link";
import type { SocketAnswers, SocketNews, SocketRequests } from "../src/server/protocol";
import { type Refusal, UNREACHABLE } from "../src/server/reply";
import { unconfirmedWords } from "../src/server/unconfirmed-words";
import { goLive } from "../src/site/connected";
import { LiveContext } from "../src/site/live";
import { ANA, NOW } from "./samples";

/** An answer, a refusal, or a function of the request that gives either. It may take its time. */
type Answering<Asked, T> = Given<T> | ((asked: Asked) => Given<T> | Promise<Given<T>>);
type Given<T> = Partial<T> | { readonly error: Refusal };

interface HttpRequest {
  /** The fields of its path and its query. */
  readonly params: Record<string, string>;
  readonly body: unknown;
}

// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- Some routes answer nothing.
type HttpAnswers = { -readonly [R in Route]?: Answering<HttpRequest, Answer<R>> };
type SocketAnswering = {
  -readonly [Name in keyof SocketRequests]?: Answering<SocketRequests[Name], SocketAnswers[Name]>;
};
export interface Answers extends HttpAnswers, SocketAnswering {}

export const refusal = (code: string, message = "Refusé.") => ({ error: { code, message } });
export const NO_ANSWER = { error: UNREACHABLE.error };

// The timer that forgets an unused answer would keep the process waiting after its last test.
cache.setDefaultOptions({ queries: { ...cache.getDefaultOptions().queries, gcTime: Infinity } });

const SLOTS = ["notes", "aside", "player", "round-tools", "sound"];
const BAD_TYPOGRAPHY = /['"]|\.\.\.|«[^\xa0]|[^\xa0][»?!;]|[^\xa0\d]:/g;

/** A page that is signed in as Ana and connected. `answers` may be changed while it is open. */
export function openPage(
  context: TestContext,
  answers: Answers = {},
  { url = "/", slots = [] as string[], lang = "fr" } = {},
) {
  const timers = install({
    now: NOW,
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"],
  });
  options.requestAnimationFrame = (paint) => queueMicrotask(paint);
  history.replaceState(null, "", url);
  document.documentElement.lang = lang;
  document.body.replaceChildren(
    ...[...SLOTS, ...slots].map((id) => Object.assign(document.createElement("div"), { id })),
  );

  /** Every request so far, by its route or its name. */
  const asked: [name: string, request: unknown][] = [];
  let corrections = 0;
  const all: Record<string, unknown> = {
    "GET /site": { build: "", notice: null },
    "GET /corrections": () => ({ mark: String(corrections) }),
    "site.read": { build: "", notice: null },
    "clock.read": () => ({ server_time: Date.now() }),
    "round.watch": {},
  };
  async function answer(name: string, request: unknown): Promise<{ error?: Refusal }> {
    asked.push([name, request]);
    const given = { ...all, ...answers }[name] ?? refusal("not_found", `The test has no ${name}.`);
    return (
      typeof given === "function" ? await (given as (it: unknown) => unknown)(request) : given
    ) as object;
  }
  context.mock.method(
    globalThis,
    "fetch",
    async (address: string, { method, body }: RequestInit) => {
      const { pathname, searchParams } = new URL(address, location.href);
      const sent = `${method ?? ""} ${pathname.replace("/api/v1", "")}`;
      const fields = (route: string) =>
        new RegExp(`^${route.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(sent);
      const route = sent in answers ? sent : (Object.keys(answers).find(fields) ?? sent);
      const params = { ...fields(route)?.groups, ...Object.fromEntries(searchParams) };
      const given = await answer(route, {
        params,
        body: JSON.parse((body as string | null) ?? "null") as unknown,
      });
      return { ok: !given.error, status: 200, json: () => Promise.resolve(structuredClone(given)) };
    },
  );

  let socket: LinkEvents | undefined;
  const me = (guest.value = { ...ANA, token: "token" });
  const live = goLive(me, (_, events) => {
    socket = events;
    const send = (name: string, body: object) =>
      answer(name, body).then((given) => ({ ...given, ok: !given.error }) as never);
    return { send, drop: () => undefined };
  });

  /** Lets `ms` pass, and all that is under way finish. */
  async function wait(ms = 0): Promise<void> {
    const step = Math.max(50, ms / 100);
    for (let left = ms, turns = 0; left > 0 || turns++ < 8; left -= step) {
      await new Promise(setImmediate);
      timers.tick(Math.max(0, Math.min(step, left)));
    }
  }

  let unmount = (): unknown => null;
  context.after(async () => {
    const text = document.body.innerText;
    unmount();
    // Effects end a little later, and must not leave real timers behind.
    await wait();
    live.connection.close();
    cache.clear();
    timers.uninstall();
    unconfirmedWords.clear();
    localStorage.clear();
    sessionStorage.clear();
    if (lang === "fr") assert.deepEqual(text.match(BAD_TYPOGRAPHY), null, text);
  });

  const queries = within(document.body);
  return {
    ...queries,
    answers,
    live,
    wait,
    /** What was sent with each request of that name. */
    sent: (name: keyof Answers) =>
      asked.filter(([each]) => each === name).map(([, request]) => request),
    /** The names of the HTTP requests so far. */
    fetched: () => asked.map(([name]) => name).filter((name) => name.includes(" ")),
    /** The text of what matches a selector, with plain spaces. */
    texts: (selector: string) =>
      [...document.querySelectorAll(selector)].map(({ textContent }) =>
        textContent.replace(/\s+/g, " ").trim(),
      ),
    async show(page: ComponentChildren) {
      unmount();
      ({ unmount } = render(<LiveContext.Provider value={live}>{page}</LiveContext.Provider>));
      live.connection.open();
      if (!live.connection.connected) socket?.accepted();
      await wait();
    },
    /** The server sends news. */
    async tell<Name extends keyof SocketNews>(name: Name, news: SocketNews[Name]) {
      socket?.news(name, news);
      await wait();
    },
    /** Something is revised or renamed on the site, and three seconds pass. */
    async correct() {
      corrections++;
      await wait(3000);
    },
    /** Presses the last button whose name holds `name`. */
    async press(name: string) {
      queries
        .getAllByRole("button", { name: (whole) => whole.replace(/\s/g, " ").includes(name) })
        .at(-1)
        ?.click();
      await wait();
    },
    /** Opens the first `details` that matches a selector. */
    async unfold(selector: string) {
      const details = document.querySelector<HTMLDetailsElement>(selector);
      assert.ok(details, selector);
      details.open = true;
      await wait();
      return details;
    },
    async fill(field: HTMLElement, value: string) {
      fireEvent.input(field, { target: { value } });
      await wait();
    },
  };
}
