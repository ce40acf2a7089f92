// Runs the test files named, or all, in one process. `node --test` starts one for each, ten times slower.
import { readdirSync } from "node:fs";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

await import("./testing/browser.ts");

const all = readdirSync("src", { recursive: true })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `src/${file}`);
for (const file of argv.length > 2 ? argv.slice(2) : all) await import(pathToFileURL(file).href);
