// Checks the bundled styles against the `browserslist` of package.json.
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";

import DoIUse from "doiuse/lib/DoIUse.js";
import postcss from "postcss";

/** Refinements: a browser that lacks one still plays. Never lay out a screen with `@container`. */
const OPTIONAL = [
  "container-queries",
  "overscroll-behavior",
  "paged-media",
  "resize",
  "scrollbar",
  "touch-action",
];
/** What doiuse does not know of. */
const TOO_RECENT = /(color-mix|light-dark)\(/;

/** Whether it is under an `@supports`, or one sets the same property for the same selector. */
function hasFallback({ name, parent, prop }) {
  let found = name === "supports";
  parent.root().walkAtRules("supports", (guarded) =>
    guarded.walkDecls((other) => {
      found ||= other.prop === prop && other.parent.selector === parent.selector;
    }),
  );
  return found;
}

const problems = [];
for (const file of readdirSync("../static", { recursive: true })) {
  if (!file.endsWith(".css")) continue;
  const styles = readFileSync(`../static/${file}`, "utf8");
  const onFeatureUsage = ({ feature, featureData: { missing }, usage }) => {
    if (missing && !hasFallback(usage))
      problems.push(`${file}: ${missing} lacks ${feature}: ${String(usage).slice(0, 80)}`);
  };
  const ignore = OPTIONAL.map((name) => `css-${name}`);
  await postcss([new DoIUse({ ignore, onFeatureUsage })]).process(styles, { from: file });
  if (TOO_RECENT.test(styles))
    problems.push(`${file}: ${TOO_RECENT.exec(styles)[1]} is too recent`);
}
process.stderr.write(problems.map((line) => `${line}\n`).join(""));
process.exitCode = problems.length ? 1 : 0;
