// What wasm-bindgen's `noughts.js` exports, so that the page can be checked without a build.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function addLanguage(
  tag: string,
  messages: string,
  regular: Uint8Array,
  bold: Uint8Array,
): void;
export function goBack(): void;
export function initSync(options: { module: WebAssembly.Module }): unknown;
export function languageToFetch(): string | undefined;
export function openFile(bytes: Uint8Array): void;
export function pasteText(text: string): void;
export function play(): void;
export function wake(): void;
export function work(job: string): void;
