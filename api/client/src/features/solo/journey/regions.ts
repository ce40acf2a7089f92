export interface Region {
  readonly name: string;
  readonly hue: number;
  /** The SVG path of the silhouette drawn beside the road, in a 48×48 box. */
  readonly scenery: string;
}

export const LEVELS_PER_REGION = 10;

const SKY: Region = {
  name: "La voie lactée",
  hue: 300,
  scenery: "M24 8a17 17 0 1 0 17 24A15 15 0 0 1 24 8zM37 6l2 6 6 2-6 2-2 6-2-6-6-2 6-2z",
};

export const REGIONS: readonly Region[] = [
  {
    name: "La prairie",
    hue: 135,
    scenery:
      "M14 5l6 5 4-7 4 7 6-5v11a10 10 0 0 1-8.5 10v14q3-10 14-10 0 14-14 16h-3q-14-2-14-16 11 0 14 10V26A10 10 0 0 1 14 16z",
  },
  {
    name: "Le verger",
    hue: 15,
    scenery:
      "M24 16c12-7 21 2 17 16-3 11-9 16-17 12-8 4-14-1-17-12C3 18 12 9 24 16zm1-4q0-10 11-10 0 10-11 10z",
  },
  {
    name: "La forêt",
    hue: 170,
    scenery: "M24 2l11 14h-5l10 12h-6l10 12H27v7h-6v-7H4l10-12H8l10-12h-5z",
  },
  {
    name: "Le grand lac",
    hue: 225,
    scenery: "M26 2q14 12 16 31H26zM22 11v22H8zM3 37h42l-8 9H11z",
  },
  {
    name: "La montagne",
    hue: 265,
    scenery: "M0 44 18 8l10 20 6-10 14 26zM18 14l-5 10 3-1 2 3 2-3 3 1z",
  },
  SKY,
];

export function regionOf(level: number): Region {
  return REGIONS[Math.floor((level - 1) / LEVELS_PER_REGION)] ?? SKY;
}
