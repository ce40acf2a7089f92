// npm warns during set-up about each package that asks for a later Node than the one in use. The
// `overrides` of package.json hold ESLint's cache packages at their last versions for Node 20.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import semver from "semver";

import client from "../../package.json";

interface Lock {
  readonly packages: Record<string, { readonly engines?: { readonly node?: string } }>;
}

const oldest = semver.minVersion(client.engines.node)?.version ?? "";

for (const folder of ["api/client", "tests/benchmarks/node"]) {
  test(`every package that ${folder} locks runs on Node ${oldest}`, () => {
    const file = new URL(`../../../../${folder}/package-lock.json`, import.meta.url);
    const { packages } = JSON.parse(readFileSync(file, "utf8")) as Lock;
    const tooRecent = Object.entries(packages)
      .filter(([, { engines }]) => !semver.satisfies(oldest, engines?.node ?? "*"))
      .map(([name]) => name);
    assert.deepEqual(tooRecent, []);
  });
}
