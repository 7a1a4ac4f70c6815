import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(REPOSITORY, process.env.DIST ?? "dist");
/** A one-line page on the site's origin: a place to prepare storage, and the benchmarks' floor. */
export const BARE_PAGE = "/bare.html";

const BARE_HTML = '<!doctype html><title>Bare</title><link rel="icon" href="data:,"><p>Hangman';
/** Only a debug build's wasm is larger, and compressing that would slow every test. */
const LARGEST_COMPRESSED = 4_000_000;
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The folder of a site's versioned files, such as `1a2b3c4d5e/`. A debug build has none. */
export function releaseFolder(site = DIST): string {
  return /data-base="(.*?)"/.exec(readFileSync(join(site, "index.html"), "utf8"))?.[1] ?? "";
}

/** A static host on a free loopback port. Like GitHub Pages, it gzips and caches for ten minutes. */
export class Host {
  /** What is served. Change it to publish another release. */
  folder = DIST;
  /** Where it is served. */
  path = "/games/hangman/";
  /** Each file sent, by its path in the site, with its size as sent. */
  readonly sent: { file: string; bytes: number }[] = [];
  /** While false, every connection is dropped. Unlike emulation, this also stops service workers. */
  online = true;
  /** Whether a missing file is answered with index.html and status 200, as some hosts do. */
  hasNo404 = false;
  /** Sent with every file. */
  headers: Record<string, string> = {};
  readonly #server = createServer((request, response) => this.#answer(request, response));

  static async start(): Promise<Host> {
    const host = new Host();
    await new Promise<void>((ready) => host.#server.listen(0, "127.0.0.1", ready));
    return host;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${this.path}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    if (!this.online) return void request.socket.destroy();
    const { pathname } = new URL(request.url ?? "/", this.url);
    if (pathname === BARE_PAGE) {
      return void response.writeHead(200, { "content-type": TYPES[".html"] }).end(BARE_HTML);
    }
    let file = pathname.slice(this.path.length) || "index.html";
    if (this.hasNo404 && !existsSync(join(this.folder, file))) file = "index.html";
    const path = join(this.folder, file);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!pathname.startsWith(this.path) || !stats?.isFile()) {
      return void response.writeHead(404).end();
    }

    const compress = stats.size <= LARGEST_COMPRESSED;
    const body = compress ? gzip(path, stats.mtimeMs) : readFileSync(path);
    this.sent.push({ file, bytes: body.length });
    response.writeHead(200, {
      "content-type": TYPES[extname(file)] ?? "text/plain; charset=utf-8",
      "content-length": body.length,
      "cache-control": "max-age=600",
      ...this.headers,
      ...(compress && { "content-encoding": "gzip" }),
    });
    response.end(body);
  }
}

const compressed = new Map<string, Buffer>();

function gzip(path: string, modified: number): Buffer {
  const key = `${modified} ${path}`;
  const body = compressed.get(key) ?? gzipSync(readFileSync(path));
  compressed.set(key, body);
  return body;
}
