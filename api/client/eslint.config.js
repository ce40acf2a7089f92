import { readdirSync } from "node:fs";

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import compat from "eslint-plugin-compat";
import ts from "typescript-eslint";

/** A folder of `src/` imports only those after it. Any may name the server's types. */
const LAYERS = ["pages", "features", "round", "site", "ui", "server", "game"];
const FEATURES = readdirSync(`${import.meta.dirname}/src/features`);

function mayNotImport(folder, others, message) {
  const regex = `^(\\.\\./)+(${others.join("|")})/(?!protocol$)`;
  return {
    files: [`src/${folder}/**`],
    ignores: ["**/*.test.*"],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

const oneOf = (names) => `/^(${names.replaceAll(" ", "|")})$/`;
const CHANGES = oneOf(
  "append appendChild prepend before after insertBefore replaceChildren replaceWith remove removeChild " +
    "setAttribute removeAttribute toggleAttribute setProperty removeProperty createElement createElementNS",
);
const WRITTEN = oneOf("textContent innerText className hidden disabled checked open");
const BY_HAND = [
  `CallExpression > MemberExpression.callee[property.name=${CHANGES}]`,
  `AssignmentExpression > MemberExpression.left[property.name=${WRITTEN}]`,
  `AssignmentExpression > MemberExpression.left[object.property.name=${oneOf("style dataset")}]`,
  "MemberExpression[property.name=classList]",
].map((selector) => ({ selector, message: "Draw it from the state: never change an element." }));

const EVERYWHERE = [
  {
    // eslint-plugin-compat can't tell that an object is an array.
    selector: `MemberExpression[property.name=${oneOf("toSorted toReversed toSpliced with")}]`,
    message: "Safari 15 and Chrome 109 lack this.",
  },
  {
    selector: "JSXAttribute[name.name=autocorrect]",
    message: 'Write autoCorrect: this one sets a boolean property, for which "off" is true.',
  },
  {
    selector: `:matches(Identifier, JSXIdentifier)[name=${oneOf("innerHTML outerHTML insertAdjacentHTML dangerouslySetInnerHTML")}]`,
    message: "Nicknames and typed words must stay text.",
  },
  {
    selector:
      "BinaryExpression[right.type=Literal][right.raw!='null']:matches([left.name=mode], [left.property.name=mode])",
    message: "Ask game/modes.ts what a mode allows.",
  },
];

export default defineConfig(
  globalIgnores(["src/server/protocol.ts"]),
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
      "@typescript-eslint/prefer-nullish-coalescing": ["error", { ignorePrimitives: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      // French sentences hold no-break spaces.
      "no-irregular-whitespace": [
        "error",
        { skipStrings: true, skipTemplates: true, skipJSXText: true, skipComments: true },
      ],
      "no-restricted-syntax": ["error", ...EVERYWHERE, ...BY_HAND],
    },
  },
  {
    files: ["src/ui/outside.tsx", "src/ui/container-units.ts", "src/features/ops/chart/**"],
    rules: { "no-restricted-syntax": ["error", ...EVERYWHERE] },
  },
  {
    files: ["testing/**", "**/*.test.*", "src/service-worker/**"],
    rules: { "no-restricted-syntax": "off" },
  },
  {
    // Against the `browserslist` of package.json.
    files: ["src/**"],
    ignores: ["**/*.test.*"],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: { "compat/compat": "error" },
  },
  LAYERS.slice(2).map((layer) =>
    mayNotImport(layer, LAYERS.slice(0, LAYERS.indexOf(layer)), "Imports run downwards."),
  ),
  FEATURES.map((feature) => ({
    ...mayNotImport(`features/${feature}`, [], ""),
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: `^(\\.\\./)+(pages|features|${FEATURES.filter((other) => other !== feature).join("|")})/`,
              message: "A feature imports no other: share it through round/.",
            },
          ],
        },
      ],
    },
  })),
);
