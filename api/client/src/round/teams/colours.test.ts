// axe measures the contrast of text alone, and a team's sign is a picture.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const [TOKENS, TEAMS] = [
  readFileSync(new URL("../../styles/tokens.css", import.meta.url), "utf8"),
  readFileSync(new URL("teams.css", import.meta.url), "utf8"),
];

/** WCAG's relative luminance of a token, in each theme that sets it. */
function luminances(token: string): number[] {
  const linear = (hex = "") => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4;
  return [...TOKENS.matchAll(new RegExp(`${token}: #(..)(..)(..);`, "g"))].map(
    ([, red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue),
  );
}

test("each of the eight teams has a colour of its own, on which its sign stands out", () => {
  const colours = new Set(TEAMS.match(/(?<=--team: var\()[\w-]+/g));
  const faces = [...colours].flatMap(luminances);
  const ink = Math.max(...luminances("--on-bright"));
  assert.equal(faces.length, 8);
  for (const face of faces) assert.ok((face + 0.05) / (ink + 0.05) >= 4.5);
});
