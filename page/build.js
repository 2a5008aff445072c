// Builds the page into the Python package.

import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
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

const footer = { js: licences.join("\n") };

/** A replay is one file. Python fills in its `$names`, so each dollar sign of the script and the styles is doubled. */
async function buildReplay() {
  const entryPoints = ["src/review/replay.tsx", "src/styles/page.css"];
  const { outputFiles } = await build({ ...shared, entryPoints, footer, write: false });
  const [script, styles] = [".js", ".css"].map((suffix) => outputFiles.find(({ path }) => path.endsWith(suffix)).text);
  const parts = { script, styles, digest: createHash("sha256").update(script).digest("base64") };
  const template = readFileSync("src/review/replay.template", "utf8");
  const filled = template.replace(/\{\{(\w+)\}\}/g, (_match, name) => parts[name].replace(/\$/g, () => "$$"));
  writeFileSync(`${outdir}/replay.template`, filled);
}

rmSync(outdir, { recursive: true, force: true });
await Promise.all([
  build({ ...shared, entryPoints: ["src/main.tsx"], format: "esm", footer }),
  build({ ...shared, entryPoints: otherFiles.map((name) => `src/${name}`), format: "esm" }),
  // This tells an old browser that it is too old, so it must run there.
  build({ ...shared, entryPoints: ["src/boot.ts"], target: "es2015" }),
]);
await buildReplay();
