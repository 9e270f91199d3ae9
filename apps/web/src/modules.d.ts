/** Emscripten's loader for binding.cpp. */
declare module "dari-web" {
  export default function load(options: { wasmBinary: ArrayBuffer }): Promise<unknown>;
}

/** The WebAssembly, gzipped and in Base64. build.js puts it in. */
declare const PACKED_WASM: string;
