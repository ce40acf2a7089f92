import assert from "node:assert/strict";
import { test } from "node:test";

import { centre, Gesture } from "./gesture";
import { Grid, type Path } from "./grid";

const grid = new Grid("SENT/RTIA/EARS/PISE");

function gesture(before: Path, pressed: number, ...through: number[]): [Path, boolean] {
  const made = new Gesture(grid, before, pressed, centre(grid, pressed));
  for (const cell of through) made.moveTo(centre(grid, cell));
  return [made.path, made.endsWord];
}

test("one jump across the diagonal takes its cells and no other", () => {
  assert.deepEqual(gesture([], 0, 15), [[0, 5, 10, 15], true]);
});

test("a diagonal a quarter of a cell off still takes no side cell", () => {
  const sloppy = new Gesture(grid, [], 0, { x: 0.85, y: 0.5 });
  sloppy.moveTo({ x: 2.85, y: 2.5 });
  assert.deepEqual(sloppy.path, [0, 5, 10]);
});

test("sliding back drops letters", () => {
  assert.deepEqual(gesture([], 0, 3, 1), [[0, 1], true]);
});

test("leaving the grid takes nothing", () => {
  const stray = new Gesture(grid, [], 3, centre(grid, 3));
  stray.moveTo({ x: 6.5, y: 0.5 });
  assert.deepEqual(stray.path, [3]);
});

test("a tap extends the path, cuts it back, or starts another", () => {
  assert.deepEqual(gesture([0, 1], 2), [[0, 1, 2], false]);
  assert.deepEqual(gesture([0, 1, 2], 1), [[0, 1], false]);
  assert.deepEqual(gesture([0, 1], 15), [[15], false]);
});

test("a second tap on the last cell ends the word", () => {
  assert.deepEqual(gesture([0, 1, 2], 2), [[0, 1, 2], true]);
});

test("a slide forgets earlier taps, unless it starts from the last of them", () => {
  assert.deepEqual(gesture([0], 1, 3), [[1, 2, 3], true]);
  assert.deepEqual(gesture([0, 1], 1, 3), [[0, 1, 2, 3], true]);
});
