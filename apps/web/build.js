// Puts the page, its script and the WebAssembly into one file: node build.js WASM_DIRECTORY OUTPUT
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { argv } from "node:process";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { collectLicences } from "./licences.js";

const [wasmDirectory = "", output = ""] = argv.slice(2);
const sourceDirectory = import.meta.dirname;

/** @type {string[]} */
const bundledFiles = [];

/** @type {(entry: string, options?: import("esbuild").BuildOptions) => string} */
function bundle(entry, options = {}) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [resolve(sourceDirectory, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
    ...options,
    metafile: true,
    write: false,
  });
  bundledFiles.push(...Object.keys(metafile.inputs));
  return outputFiles[0]?.text ?? "";
}

// A server's gzip does badly on Base64, so the WebAssembly is compressed before it is encoded.
const wasm = gzipSync(readFileSync(resolve(wasmDirectory, "dari-web.wasm")), {
  level: 9,
  memLevel: 6,
});
const style = bundle("style/index.css");
const script = bundle("src/main.tsx", {
  alias: { "dari-web": resolve(wasmDirectory, "dari-web.cjs") },
  define: { PACKED_WASM: JSON.stringify(wasm.toString("base64")) },
});

/** @type {(text: string) => string} */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy = `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src blob: data:; base-uri 'none'; form-action 'none'`;

const licences = collectLicences(wasmDirectory, bundledFiles)
  .replaceAll("&", "&amp;")
  .replaceAll("<", "&lt;");

writeFileSync(
  output,
  readFileSync(resolve(sourceDirectory, "index.html"), "utf8")
    .replace("{{policy}}", policy)
    .replace("{{licences}}", () => licences)
    .replace("<style></style>", () => `<style>${style}</style>`)
    .replace("<script></script>", () => `<script>${script}</script>`),
);
