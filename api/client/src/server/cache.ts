// The one cache of what the page has read from the server. A screen says what it needs with
// `useRead`, and is drawn again whenever that changes.
import {
  type DefaultError,
  type QueryKey,
  type InfiniteData,
  type Query,
  QueryClient,
  useInfiniteQuery,
} from "@tanstack/preact-query";
import { useEffect } from "preact/hooks";

import type { Answer, Params, Route } from "./http";
import { isTransient, type Refusal, RETRY_MS } from "./reply";
import { request } from "./request";

export interface Read<T> {
  /** Undefined until the first answer. It stays while a newer one is asked for. */
  readonly data: T | undefined;
  /** Why the latest attempt failed. One that may pass is tried again by itself. */
  readonly error: Refusal | null;
  readonly refetch: () => void;
}

/** `data` is the first page of an answer that has a `next`. */
export interface PagedRead<T> extends Read<T> {
  readonly pages: readonly T[];
  /** Reads the next page, and is null after the last. */
  readonly more: (() => void) | null;
  /** When the last answer came, or 0. A component that asks is drawn again at each answer. */
  readonly answeredAt: () => number;
}

export interface ReadOptions<T> {
  /**
   * By default, it is read again after any correction on the site, such as a revision or a rename.
   * - `fixed`: the answer never changes.
   * - `told`: the page's socket tells when it changes, so nothing is asked meanwhile.
   */
  readonly fresh?: "fixed" | "told";
  /** For what changes with no news: the milliseconds to wait before asking again, or false. */
  readonly every?: number | ((latest: T | undefined, answers: number) => number | false);
  /** Asks for nothing, and shows only what `store` is given. */
  readonly passive?: boolean;
  /** Reads every page before it shows any. */
  readonly allPages?: boolean;
  /** When the parameters change, the last answer stays until the new one has come. */
  readonly keepLast?: boolean;
  /** Names something that has just happened, such as a settlement. Only `keepLast` shows an earlier answer. */
  readonly since?: string;
  readonly timeoutMs?: number;
}

const LAST_RETRY_MS = 3000;

export const cache = new QueryClient({
  defaultOptions: {
    queries: {
      // A classroom's network may have no internet, which a browser calls offline.
      networkMode: "always",
      refetchOnReconnect: true,
      retry: (_, error) => isTransient(error),
      // Random, so that those who failed together do not all ask again together.
      retryDelay: (tries) => Math.min(LAST_RETRY_MS, RETRY_MS * 2 ** tries) * (1 + Math.random()),
    },
  },
});
cache.mount();

declare module "@tanstack/preact-query" {
  interface Register {
    defaultError: Refusal & Error;
  }
}

/** With null for `params`, nothing is read yet. */
export function useRead<R extends Route>(
  route: R,
  params: Params<R> | null,
  options: ReadOptions<Answer<R>> = {},
): PagedRead<Answer<R>> {
  const { fresh, passive, every } = options;
  const isPolledAnyway = typeof every === "number" && every <= CORRECTIONS_MS + SHARED_MS;
  const isWatched = params && route.startsWith("GET") && !fresh && !passive && !isPolledAnyway;
  useQuery("GET /corrections", isWatched ? {} : null, { every: CORRECTIONS_MS });
  return useQuery(route, params, options);
}

const CORRECTIONS_MS = 1800;
/** The server shares a page of results among its readers for this long, so a first reading may be old. */
const SHARED_MS = 1100;
let lastMark: string | undefined;

cache.getQueryCache().subscribe(({ type, query: { queryKey } }) => {
  if ((queryKey as QueryKey)[0] !== "GET /corrections") return;
  const answers = cache.getQueryData<InfiniteData<{ mark: string }>>(queryKey as QueryKey);
  const mark = type === "removed" ? undefined : answers?.pages[0]?.mark;
  const isNew = lastMark && mark && mark !== lastMark;
  lastMark = mark;
  if (isNew) for (const ms of [0, SHARED_MS]) setTimeout(refresh, ms);
});

function useQuery<R extends Route>(
  route: R,
  params: Params<R> | null,
  options: ReadOptions<Answer<R>>,
): PagedRead<Answer<R>> {
  const { fresh, every = false, passive, allPages, keepLast, timeoutMs } = options;
  const queryKey = options.since ? [route, params, options.since] : [route, params];
  const query = useInfiniteQuery<
    Answer<R>,
    DefaultError,
    InfiniteData<Answer<R>>,
    QueryKey,
    string | null
  >(
    {
      queryKey,
      async queryFn({ pageParam: url }) {
        const reply = await request(route, params ?? {}, { url, ...(timeoutMs && { timeoutMs }) });
        if (!reply.ok) throw Object.assign(new Error(), reply.error);
        return reply;
      },
      initialPageParam: null,
      getNextPageParam: (page) => (page as { next?: string | null }).next ?? null,
      enabled: params !== null && !passive,
      staleTime: fresh === "fixed" ? "static" : fresh ? Infinity : 0,
      refetchInterval: ({ state }) =>
        typeof every === "function" ? every(state.data?.pages[0], state.dataUpdateCount) : every,
      ...(keepLast && { placeholderData: (last) => last }),
    },
    cache,
  );
  const more = query.hasNextPage ? () => void query.fetchNextPage() : null;
  const isPartial = !!allPages && more !== null;
  useEffect(() => {
    if (isPartial && !query.isFetching && !query.error) more();
  });
  const answers = query.data;
  const pages = answers && !isPartial ? answers.pages : NO_PAGES;
  return {
    data: pages[0],
    pages,
    more,
    answeredAt: () => query.dataUpdatedAt,
    error: query.failureReason ?? query.error,
    // Unlike a refetch, a reset also replaces an attempt that is waiting for its next turn.
    refetch: () => void (answers ? query.refetch() : cache.resetQueries({ queryKey, exact: true })),
  };
}

const NO_PAGES: readonly never[] = [];

/** Several reads as one, which has its data once they all have. */
export function allOf<T extends unknown[]>(...reads: { [K in keyof T]: Read<T[K]> }): Read<T> {
  const data = reads.map((read) => read.data);
  return {
    data: data.includes(undefined) ? undefined : (data as T),
    error: reads.find(({ error }) => error)?.error ?? null,
    refetch: () => reads.forEach((read) => read.error && read.refetch()),
  };
}

/** Reads again what is on screen, of the routes that begin with `prefix`, and the rest when it shows. */
export function refresh(prefix = "GET"): void {
  const predicate = (query: Query) =>
    (query.queryKey[0] as Route).startsWith(prefix) && !query.isStatic();
  // A request that is under way may have left before the change, so it is replaced.
  void cache.cancelQueries({ predicate, type: "active" });
  void cache.invalidateQueries({ predicate });
}

/** Takes an answer that came as news, so that nobody asks for it. */
export function store<R extends Route>(route: R, params: Params<R>, answer: Answer<R>): void {
  void cache.cancelQueries({ queryKey: [route, params], exact: true });
  cache.setQueryData([route, params], { pages: [answer], pageParams: [null] });
}
