// Bundles the client into api/static: one script per page, the stylesheets, and the icons.
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";

import { build } from "esbuild";

const here = import.meta.dirname;
const outdir = join(here, "../static");

await rm(outdir, { recursive: true, force: true });
await cp(join(here, "public"), outdir, { recursive: true });
const stylesheets = [
  "site",
  "home",
  "records",
  "replay",
  "solo",
  "big-screen",
  "rooms",
  "documents",
  "reference",
  "offline",
].map((name) => `src/styles/${name}.css`);
const others = ["src/service-worker/service-worker.ts", "src/feedback/sounds.ts"];
await bundle(["src/pages/*.ts", ...others, ...stylesheets], outdir);

await bundle(["src/ops/pages/*.ts", "src/ops/styles/ops.css"], join(outdir, "ops"));

function bundle(entryPoints, outdir) {
  return build({
    absWorkingDir: here,
    entryPoints,
    entryNames: "[name]",

    outdir,
    bundle: true,
    // No shared chunks: a page would need over thirty, which compress a quarter worse than one file.
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox121", "safari16.4"],
    logLevel: "warning",
  });
}
