// The element's types, as a TypeScript project with JSX meets them.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import ts from "typescript";
import { ROOT } from "./support.js";

const FILES = {
  "node_modules/luz/index.d.ts": await readFile(join(ROOT, "types/luz.d.ts")),
  // Like React 19's types, these keep JSX out of the global scope.
  "node_modules/react/index.d.ts": `export = React;
    declare namespace React { namespace JSX { interface IntrinsicElements { p: {} } } }`,
  "classic.tsx": `export const good = <luz-player lesson="prism" apex={45} loop />;`,
  "react.tsx": `import * as React from "react";
    export const good = <luz-player lesson="prism" apex={45} autoplay={false} />;
    export const bad = <luz-player lesson={45} />;`,
};

test("JSX takes the element with any parameter, and checks its own attributes", async () => {
  const paths = Object.keys(FILES).map((name) => test.info().outputPath(name));
  for (const [index, code] of Object.values(FILES).entries()) {
    await mkdir(dirname(paths[index]), { recursive: true });
    await writeFile(paths[index], code);
  }
  const program = ts.createProgram(paths, {
    jsx: ts.JsxEmit.Preserve,
    strict: true,
    target: ts.ScriptTarget.ES2020,
    module: ts.ModuleKind.CommonJS,
    skipDefaultLibCheck: true,
    types: [],
  });
  const faults = ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText);
  expect(faults).toEqual(["Type 'number' is not assignable to type 'string'."]);
});
