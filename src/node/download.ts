import { createWriteStream, mkdirSync, openSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { SingleBar } from "cli-progress";
import { decodeBytes } from "../text/decode.js";
import { InputError } from "../text/input-error.js";
import { printable } from "../text/printable.js";
import { fileError, temporaryPath } from "./files.js";
import { packagePath } from "./package-root.js";

export interface DownloadOptions {
  /** The Accept header; anything by default. */
  readonly accept?: string;
  /** What is being fetched, in a few words. With it, progress goes to stderr. */
  readonly label?: string;
  /** The size to show when the server does not give one. */
  readonly expectedBytes?: number;
  /** How long to wait after a 429 that has no Retry-After. */
  readonly pauseSeconds?: number;
  /** How long the server may stay silent. */
  readonly timeoutSeconds?: number;
}

export interface FileDownloadOptions extends DownloadOptions {
  /** Examines the whole new file before it takes the old one's place, and throws to refuse it. */
  readonly check?: (temporary: string) => void | Promise<void>;
}

export class DownloadError extends InputError {
  /** The HTTP status with which the server refused; null if the fault was another. */
  readonly status: number | null;

  constructor(message: string, status: number | null) {
    super(message);
    this.status = status;
  }
}

const ATTEMPTS = 3;
const LONGEST_PAUSE_SECONDS = 120;
const LARGEST_ANSWER = 64 * 2 ** 20;

/** Saves an address's content at `path`, whole or not at all. Missing folders are created. */
export async function downloadFile(url: string, path: string, options: FileDownloadOptions = {}): Promise<void> {
  const temporary = temporaryPath(path);
  const discard = (): void => rmSync(temporary, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  try {
    mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw fileError("write", path, error);
  }
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    // Left to open the file itself, the stream might do so after a failure has already discarded it.
    const fd = openSync(temporary, "wx");
    await pipeline(receive(url, options), createWriteStream(temporary, { fd, flush: true }));
    await options.check?.(temporary);
    renameSync(temporary, path);
  } catch (error) {
    discard();
    throw fileError("write", path, error);
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

/** An address's content, for answers small enough to hold in memory. */
export async function downloadBytes(url: string, options: DownloadOptions = {}): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of receive(url, options)) {
    size += chunk.length;
    if (size > LARGEST_ANSWER) throw failure(url, `the answer is larger than ${LARGEST_ANSWER / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** An address's content as JSON, which the caller must still validate. */
export async function downloadJson(url: string, options: DownloadOptions = {}): Promise<unknown> {
  const text = decodeBytes(await downloadBytes(url, { accept: "application/json", ...options }));
  try {
    return JSON.parse(text);
  } catch {
    throw failure(url, "the answer is not JSON");
  }
}

async function* receive(url: string, options: DownloadOptions): AsyncGenerator<Uint8Array> {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw failure(url, "it is not an http or https address");
  const { accept = "*/*", timeoutSeconds = 60 } = options;
  const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as { version: string };
  const headers = { "User-Agent": `houserules/${version}`, Accept: accept };
  for (let attempt = 1; ; attempt++) {
    const connection = new AbortController();
    const silence = setTimeout(() => connection.abort(), timeoutSeconds * 1000);
    let response: Response | undefined;
    try {
      response = await fetch(url, { headers, signal: connection.signal });
      if (response.ok) return yield* withProgress(response, options, () => silence.refresh());
    } catch (error) {
      if (connection.signal.aborted) throw failure(url, `the server was silent for ${timeoutSeconds} seconds`);
      throw failure(url, response === undefined ? networkCause(error) : "the connection was cut before the end");
    } finally {
      clearTimeout(silence);
      connection.abort();
    }
    if (response.status !== 429) {
      throw failure(url, `the server answered ${response.status} ${response.statusText}`.trim(), response.status);
    }
    const seconds = retryAfter(response) ?? options.pauseSeconds ?? 30;
    if (attempt === ATTEMPTS || seconds > LONGEST_PAUSE_SECONDS) {
      throw failure(url, `the server is limiting requests (429). Try again in ${Math.max(seconds, 30)} seconds`, 429);
    }
    process.stderr.write(`The server is limiting requests (429); waiting ${seconds} s.\n`);
    await sleep(seconds * 1000);
  }
}

async function* withProgress(
  response: Response,
  { label, expectedBytes }: DownloadOptions,
  onData: () => void,
): AsyncGenerator<Uint8Array> {
  // With transfer compression, Content-Length counts other bytes than those that arrive here.
  const stated = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
  const total = stated || expectedBytes || 0;
  const bar = label === undefined ? undefined : progressBar(total > 0);
  bar?.start(total, 0, { label: printable(label ?? "") });
  try {
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      onData();
      bar?.increment(chunk.length);
      yield chunk;
    }
  } finally {
    bar?.stop();
  }
}

function progressBar(hasTotal: boolean): SingleBar {
  return new SingleBar({
    stream: process.stderr,
    format: hasTotal ? "{label} [{bar}] {percentage}% of {total} MB" : "{label} {value} MB",
    formatValue: (value, _, kind) => (kind === "percentage" ? String(value) : (value / 1e6).toFixed(1)),
    barsize: 24,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: 5000,
  });
}

/** Retry-After is a count of seconds or a date. */
function retryAfter(response: Response): number | undefined {
  const header = response.headers.get("retry-after")?.trim() ?? "";
  const seconds = /^\d+(\.\d+)?$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, Math.ceil(seconds));
}

function networkCause(error: unknown): string {
  const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "the server's name was not found. Are you online?";
  if (code === "ECONNREFUSED") return "the server refused the connection";
  if (code === "ECONNRESET" || code === "UND_ERR_SOCKET") return "the connection was cut before the end";
  return message || code || "the server cannot be reached";
}

function failure(url: string, cause: string, status: number | null = null): DownloadError {
  return new DownloadError(`Cannot download ${url}: ${cause}${cause.endsWith("?") ? "" : "."}`, status);
}
