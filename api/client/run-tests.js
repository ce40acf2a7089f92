// Runs the test files named in one process. `node --test` starts one for each, ten times slower.
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

for (const file of argv.slice(2)) await import(pathToFileURL(file).href);
