// Runs the test files named, or all, in one process. `node --test` starts one for each, ten times slower.
import { readdirSync } from "node:fs";
import process, { argv } from "node:process";
import { test } from "node:test";
import { setTimeout } from "node:timers";
import { pathToFileURL } from "node:url";

await import("./testing/browser.ts");

const all = ["src", "legacy"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => `${folder}/${file}`),
);
for (const file of argv.length > 2 ? argv.slice(2) : all) await import(pathToFileURL(file).href);

// A timer that a test left behind must not keep the process waiting. An `after` hook would run as
// soon as the first file's tests are over, while the next file loads.
await test("every file has run", () => void setTimeout(() => process.exit(), 2000).unref());
