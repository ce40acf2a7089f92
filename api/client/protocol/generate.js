// Writes src/server/protocol.ts from the server's models. Run it with `make types`.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import openapiTS, { astToString } from "openapi-typescript";
import { format, resolveConfig } from "prettier";

const root = join(import.meta.dirname, "../../..");
const target = join(import.meta.dirname, "../src/server/protocol.ts");
const HEADER = "// Generated from the server's pydantic models by `make types`. Do not edit.\n";

const python = join(root, ".venv/bin/python");
// As a script, it leaves no cache in this folder, which make would take for a change to the client.
const schema = execFileSync(python, [join(import.meta.dirname, "schema.py")], { cwd: root });
const types = await openapiTS(schema.toString(), {
  alphabetize: true,
  defaultNonNullable: false,
  immutable: true,
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
});
const options = { ...(await resolveConfig(target)), filepath: target };
const text = await format(HEADER + astToString(types), options);
// Left alone if it is up to date, or make would bundle the client again.
if (text !== (await readFile(target, "utf8").catch(() => ""))) await writeFile(target, text);
