// What `app/web/src/lib.rs` gives to the scripts here. wordwren.js is made when the site is.

export default function init(source: { module_or_path: Promise<Response> | WebAssembly.Module }): Promise<unknown>;
export function start(site: string, files: string, code: string | null): Promise<void>;
export function close(): void;
export function obey(order: string): Promise<string>;

declare global {
  /** The service worker's: the name of this version, and the digest of each of its files. */
  const RELEASE: { version: string; files: Record<string, string> };
}
