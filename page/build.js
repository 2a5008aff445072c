// Builds the page into the Python package.

import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const outdir = "../kbscore/_editor/page";
const licences = ["preact", "@preact/signals", "@preact/signals-core"].map(
  (name) => `/*! ${name}\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}*/`,
);
const shared = {
  outdir,
  entryNames: "[name]",
  bundle: true,
  minify: true,
  target: ["safari15.4", "chrome98", "firefox98"],
  loader: { ".html": "copy", ".svg": "copy" },
  logLevel: "warning",
};
const otherFiles = ["index.html", "icon.svg", "styles/page.css", "workers/engine.ts", "workers/offline.ts"];

rmSync(outdir, { recursive: true, force: true });
await Promise.all([
  build({ ...shared, entryPoints: ["src/main.tsx"], format: "esm", footer: { js: licences.join("\n") } }),
  build({ ...shared, entryPoints: otherFiles.map((name) => `src/${name}`), format: "esm" }),
  // This tells an old browser that it is too old, so it must run there.
  build({ ...shared, entryPoints: ["src/boot.ts"], target: "es2015" }),
]);
