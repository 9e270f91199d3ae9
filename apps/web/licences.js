// Collects the licence notices of everything that the page bundles.
import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";

/**
 * Returns the name and the licence file of each npm package among esbuild's `inputs`.
 * @type {(inputs: string[]) => [string, string][]}
 */
function findPackageLicences(inputs) {
  const directories = new Set(
    inputs.flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  return [...directories].map((directory) => {
    const file = readdirSync(directory).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${directory} has no licence file`);
    return [directory.split("node_modules/").at(-1) ?? "", resolve(directory, file)];
  });
}

/**
 * Returns the notices as one text. CMakeLists.txt lists those of the WebAssembly in `wasmDirectory`.
 * @type {(wasmDirectory: string, inputs: string[]) => string}
 */
export function collectLicences(wasmDirectory, inputs) {
  const lines = readFileSync(resolve(wasmDirectory, "licences.txt"), "utf8").trim().split("\n");
  return [...lines.map((line) => line.split("\t")), ...findPackageLicences(inputs)]
    .map(
      ([name = "", path = ""]) =>
        `# ${name}\n\n${readFileSync(path, "utf8")
          .replaceAll(/^[ \t]+|([-=]){5,}/gm, "")
          .trim()}`,
    )
    .join("\n\n");
}
