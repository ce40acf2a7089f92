// Runs the test files named, or all, in one process. `node --test` starts one for each, ten times slower.
import { readdirSync } from "node:fs";
import process, { argv } from "node:process";
import { after } from "node:test";
import { setTimeout } from "node:timers";
import { pathToFileURL } from "node:url";

await import("./testing/browser.ts");

// A timer that a test left behind must not keep the process waiting.
after(() => setTimeout(() => process.exit(), 2000).unref());

const all = ["src", "legacy"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.test\.tsx?$/.test(file))
    .map((file) => `${folder}/${file}`),
);
for (const file of argv.length > 2 ? argv.slice(2) : all) await import(pathToFileURL(file).href);
