// Bundles the client into api/static: one script per page, the stylesheets, the icons, and the
// licences of the libraries that they hold.
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

import { build } from "esbuild";

const here = import.meta.dirname;
const { browserslist } = JSON.parse(await readFile(join(here, "package.json"), "utf8"));
const outdir = join(here, "../static");

// Hook: parts of libraries that the site never runs. No bundler drops them, since they are named.
const UNUSED = [
  {
    filter: /engine\.io-client.*transports.webtransport\.js$/,
    contents: "export class WT {}",
  },
  {
    filter: /query-core.*mutationCache\.js$/,
    contents: "export class MutationCache { async resumePausedMutations() {} clear() {} }",
  },
];
const withoutUnused = {
  name: "without-unused",
  setup({ onLoad }) {
    for (const { filter, contents } of UNUSED) onLoad({ filter }, () => ({ contents }));
  },
};

await rm(outdir, { recursive: true, force: true });
await cp(join(here, "public"), outdir, { recursive: true });
const stylesheets = [
  "site",
  "pages",
  "home",
  "records",
  "replay",
  "solo",
  "big-screen",
  "watch",
  "rooms",
  "documents",
  "standings",
  "tournaments",
  "moderation",
  "reference",
  "offline",
].map((name) => `src/styles/${name}.css`);
const others = [
  "src/service-worker/service-worker.ts",
  "src/round/play/sounds.ts",
  "src/round/tournament/overall.tsx",
  "src/ui/container-units.ts",
];
const bundles = [
  await bundle(["src/pages/*.ts*", ...others, ...stylesheets], outdir),
  await bundle(["src/pages/ops/*.tsx", "src/features/ops/styles/ops.css"], join(outdir, "ops")),
];

// Quality 11 gains 2%, in over twice the time: only the arena's page is worth that.
const quality = (path) => (/\/(arena\.js|site\.css)$/.test(path) ? 11 : 10);
const written = bundles.flatMap(({ metafile }) => Object.keys(metafile.outputs));
await Promise.all(
  written.map(async (path) => {
    const file = join(here, path);
    const tight = { params: { [constants.BROTLI_PARAM_QUALITY]: quality(path) } };
    await writeFile(`${file}.br`, await promisify(brotliCompress)(await readFile(file), tight));
  }),
);

// From what esbuild has read, so that no library can be forgotten.
const sources = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const folders = sources.flatMap((path) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
const libraries = await Promise.all([...new Set(folders)].sort().map(describeLibrary));
const notices = libraries.map(({ name, notice }) => `# ${name}\n\n${notice}`);
await writeFile(join(outdir, "licenses.txt"), notices.join("\n\n"));
await writeFile(join(outdir, "libraries.json"), JSON.stringify(libraries, ["name", "license"]));

async function describeLibrary(folder) {
  const read = (file) => readFile(join(here, folder, file), "utf8");
  const { name, license } = JSON.parse(await read("package.json"));
  const files = (await readdir(join(here, folder))).filter((file) =>
    /^(licen[cs]e|copying|notice)/i.test(file),
  );
  if (!license || files.length === 0) throw new Error(`${name} is bundled, and has no licence`);
  return { name, license, notice: (await Promise.all(files.map(read))).join("\n") };
}

function bundle(entryPoints, outdir) {
  return build({
    absWorkingDir: here,
    entryPoints,
    entryNames: "[name]",
    outdir,
    metafile: true,
    banner: { js: "/*! Licences: /static/licenses.txt */" },
    bundle: true,
    // No shared chunks: a page would need over thirty, which compress a quarter worse than one file.
    minify: true,
    plugins: [withoutUnused],
    define: { "process.env.NODE_ENV": '"production"' },
    format: "esm",
    target: browserslist.map((browser) => browser.replace(/(_saf)? /, "")),
    logLevel: "warning",
  });
}
