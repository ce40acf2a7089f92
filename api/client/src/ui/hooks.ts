// Listeners and timers that last as long as a component, and always call its latest function.
import { replaceEqualDeep } from "@tanstack/preact-query";
import { useLayoutEffect, useReducer, useRef } from "preact/hooks";

type Listen<T> = (listener: (value: T) => void, signal: AbortSignal) => void;

/** Calls `listen` once, and again when `inputs` change. Its signal aborts before that, and at the end. */
export function useListener<T>(listen: Listen<T>, listener: (value: T) => void, inputs: unknown[]) {
  const latest = useRef(listener);
  latest.current = listener;
  // Not `useEffect`, which waits for the paint, and would miss what happens meanwhile.
  useLayoutEffect(() => {
    const controller = new AbortController();
    listen((value) => latest.current(value), controller.signal);
    return () => controller.abort();
  }, inputs);
}

type Events = WindowEventMap & DocumentEventMap;

export function useEvent<Name extends keyof Events>(
  target: EventTarget | null,
  name: Name,
  listener: (event: Events[Name]) => void,
): void {
  useListener<Events[Name]>(
    (call, signal) => target?.addEventListener(name, call as EventListener, { signal }),
    listener,
    [target, name],
  );
}

/** Calls `act` after `ms`, unless that is null. A change of `ms` or `inputs` starts the wait again. */
export function useAfter(ms: number | null, act: () => void, inputs: unknown[] = []): void {
  useTimer((call) => ms !== null && window.setTimeout(call, ms), act, [ms, ...inputs]);
}

/** Calls `act` every `ms`, unless that is null. */
export function useEvery(ms: number | null, act: () => void): void {
  useTimer((call) => ms !== null && window.setInterval(call, ms), act, [ms]);
}

function useTimer(start: (call: () => void) => number | false, act: () => void, inputs: unknown[]) {
  const listen: Listen<null> = (call, signal) => {
    const timer = start(() => call(null));
    if (timer) signal.addEventListener("abort", () => window.clearTimeout(timer));
  };
  useListener(listen, act, inputs);
}

/** A value that changes with time. The component is drawn again only when it has changed. */
export function useSampled<T>(sample: () => T, ms: number | null = 200): T {
  const [, draw] = useReducer<number, null>((times) => times + 1, 0);
  const shown = useRef<T | null>(null);
  const value = (shown.current = replaceEqualDeep(shown.current, sample()));
  useEvery(ms, () => {
    if (replaceEqualDeep(value, sample()) !== value) draw(null);
  });
  return value;
}

/** The whole seconds until `deadline`, on the server's clock. */
export function useSecondsLeft(deadline: number | null, clock: { now(): number }): number | null {
  const left = () => deadline && Math.max(0, Math.ceil((deadline - clock.now()) / 1000));
  return useSampled(left, deadline === null ? null : 100);
}

/** `value`, or while it is undefined, the last one that was not. */
export function useLast<T>(value: T | undefined): T | undefined {
  const last = useRef(value);
  return (last.current = value ?? last.current);
}

/** Joins the names that are given, for a `class`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
