import { svg } from "../ui/dom";

interface Look {
  readonly hue: number;
  /** How far each ear leans from upright, in degrees. */
  readonly ears: readonly [left: number, right: number];
  /** Paths drawn over the head, by class. */
  readonly features: Readonly<Partial<Record<"band" | "dark" | "light" | "stroke", string>>>;
}

const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const EYES = dot(14, 25, 1.8) + dot(26, 25, 1.8);
const SMILE = "M16 32q2 2 4-1q2 3 4 1";

const PLAIN: Look = { hue: 80, ears: [-10, 10], features: { dark: EYES, stroke: SMILE } };

const LOOKS: Readonly<Record<string, Look>> = {
  // A baby, with drooping ears and rosy cheeks.
  Pompon: {
    hue: 355,
    ears: [-48, 48],
    features: {
      band: dot(10.5, 30, 2.2) + dot(29.5, 30, 2.2),
      dark: dot(14, 25, 2.2) + dot(26, 25, 2.2),
      stroke: SMILE,
    },
  },
  // One ear down, a wink and two big teeth.
  Fanfan: {
    hue: 150,
    ears: [-8, 52],
    features: {
      light: "M17.5 32h5v4.5h-5z",
      dark: dot(14, 25, 1.9),
      stroke: "M23.5 25.5q2.5-2.5 5 0M14.5 31q5.5 2.5 11 0",
    },
  },
  // A reader, in round glasses.
  Biscotte: {
    hue: 70,
    ears: [-12, 12],
    features: {
      light: dot(14, 24, 4.3) + dot(26, 24, 4.3),
      dark: dot(14.5, 24, 1.6) + dot(25.5, 24, 1.6),
      stroke: `M18.3 24h3.4${SMILE}`,
    },
  },
  // Ears in the wind, behind sunglasses.
  Zéphyr: {
    hue: 235,
    ears: [-42, -22],
    features: {
      dark: "M7 21h26v2l-2 .5q0 4.5-5 4.5t-5-4.5h-2q0 4.5-5 4.5t-5-4.5L7 23z",
      stroke: "M17 33q5 1.5 8-2",
    },
  },
  // A champion, with a headband and a frown.
  Tornade: {
    hue: 300,
    ears: [-3, 3],
    features: {
      band: "M9.5 17h21l2 4h-25zM32 19l7-4v4l-3 1 3 3-2 2z",
      dark: dot(14.5, 26.5, 1.7) + dot(25.5, 26.5, 1.7),
      stroke: "M11.5 23l6 2M28.5 23l-6 2M16 33q4 2 8 0",
    },
  },
};

export function hareHue(name: string): number {
  return (LOOKS[name] ?? PLAIN).hue;
}

/** A hare's face. A round keeps its hares for good, so an unknown name gets a plain one. */
export function hareFace(name: string): SVGElement {
  const { hue, ears, features } = LOOKS[name] ?? PLAIN;
  const ear = (x: number, lean: number) =>
    svg(
      "g",
      { transform: `translate(${x} 19) rotate(${lean})` },
      svg("ellipse", { class: "fur", cy: -9, rx: 4, ry: 9 }),
      svg("ellipse", { class: "ear", cy: -9, rx: 1.6, ry: 5.5 }),
    );
  const face = svg(
    "svg",
    { class: "hare-face", viewBox: "0 0 40 40", "aria-hidden": "true" },
    ear(15, ears[0]),
    ear(25, ears[1]),
    svg("ellipse", { class: "fur", cx: 20, cy: 26.5, rx: 14, ry: 12.5 }),
    ...Object.entries(features).map(([kind, d]) => svg("path", { class: kind, d })),
    svg("path", { class: "dark", d: "M18 28.5h4l-2 2.5z" }),
  );
  face.style.setProperty("--hue", String(hue));
  return face;
}
