const STROKES = {
  again: "M5 12a7 7 0 1 0 2.5-5.4M7 2.5V7h4.5",
  bolt: "M13.5 2.5 5 13.5h6l-.5 8 8.5-11h-6z",
  bulb: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 1 1 12 0c0 4-3 5-3 8z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  crown: "M5 18 3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z",
  cross: "m6.5 6.5 11 11m0-11-11 11",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  gem: "M7 5h10l4 5.5L12 20l-9-9.5z",
  ghost: "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zm4.5-9.5v.5m5-.5v.5",
  lock: "M6 11h12v9H6zm2.5 0V8a3.5 3.5 0 0 1 7 0v3",
  moon: "M19.5 14.5a8 8 0 1 1-10-10 7 7 0 0 0 10 10",
  mute: "M3 9.5v5h3.5L11 19V5L6.5 9.5zm13 0 5 5m0-5-5 5",
  next: "M7 7v10l7-5zm11-1v12",
  outward: "M8 16l9-9M9 7h8v8",
  pause: "M7 5.5h2v13H7zm8 0h2v13h-2z",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
  play: "M8 5.5v13L18.5 12z",
  previous: "M17 7v10l-7-5zM6 6v12",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  send: "M5 12h14m-6-6 6 6-6 6",
  share: "M12 15V3.5m-4 4 4-4 4 4M5 12v8h14v-8",
  sound: "M3 9.5v5h3.5L11 19V5L6.5 9.5zM15 9q2 3 0 6m3.5-9q4.5 6 0 12",
  star: "m12 2.5 2.9 6.2 6.6.8-4.9 4.6 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6L2.5 9.5l6.6-.8z",
  versus: "M3 7v10l7-5zm18 0v10l-7-5z",
  wait: "M12 7v5l3 2m6-2a9 9 0 1 1-18 0 9 9 0 0 1 18 0",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name, class: kind }: { name: IconName; class?: string | false }) {
  return (
    <svg class={kind ? `icon ${kind}` : "icon"} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
