import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";
import { decodeText } from "@/lib/content/config/encodings";

export const MAX_LINE_BYTES = 8192;
/**
 * A log is identified by its first bytes, which stay the same when it is renamed and compressed.
 */
export const HEAD_BYTES = 4096;
const NEWLINE = 10;

// A chat message can contain a forged log line, even after a U+2028 line separator. So the pattern
// is anchored, has no `m` flag, and accepts only the server thread's exact prefix.
const LINE = /^\[([01]\d|2[0-3]):([0-5]\d):([0-5]\d)] \[Server thread\/INFO]: (.*)$/s;
/** A log that is not UTF-8 may have lost the accent of "Échange". */
const TRADE =
  /^(?:É|E\u0301?|\?|\uFFFD)change (\S{1,32}) -> (\S{1,32}) :([^|]*)\| \2 -> \1 :([^|]*)$/;

/** Without the colour codes that some servers leave in their log. */
const plainText = (bytes: Buffer) =>
  stripVTControlCharacters(decodeText(bytes))
    .replace(/§[\da-fk-orx]/gi, "")
    .replace(/[\p{Cc}\u00A0\u202F]/gu, " ")
    .trimEnd();

export const secondsOf = (...clock: (string | undefined)[]): number =>
  clock.reduce((total, part) => total * 60 + Number(part), 0);

export interface TradeLine {
  /** The same whether it is read in `latest.log` or in its archive. */
  id: string;
  /** Since midnight, on the server's clock. */
  seconds: number;
  player: string;
  gave: string;
  other: string;
  got: string;
}

/** Finds a plugin's trades in one log, fed to it in order from its first byte. */
export class TradeLines {
  head = Buffer.alloc(0);
  /** How many bytes have been fed so far. */
  offset = 0;
  private lineStart = 0;
  private partial = Buffer.alloc(0);
  private typed?: { seconds: number; command: string };

  constructor(private readonly plugin: string) {}

  feed(chunk: Buffer): TradeLine[] {
    if (this.head.length < HEAD_BYTES)
      this.head = Buffer.concat([this.head, chunk.subarray(0, HEAD_BYTES - this.head.length)]);
    const found: TradeLine[] = [];
    let from = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, from)) >= 0; from = end + 1) {
      const rest = chunk.subarray(from, end);
      if (this.offset + end - this.lineStart <= MAX_LINE_BYTES)
        found.push(...this.read(this.partial.length ? Buffer.concat([this.partial, rest]) : rest));
      if (this.partial.length > 0) this.partial = Buffer.alloc(0);
      this.lineStart = this.offset + end + 1;
    }
    this.offset += chunk.length;
    const fits = this.offset - this.lineStart <= MAX_LINE_BYTES;
    this.partial = Buffer.concat(fits ? [this.partial, chunk.subarray(from)] : []);
    return found;
  }

  /** Reads a last line that has no line break. Do not call this on a log still being written. */
  end(): TradeLine[] {
    return this.feed(Buffer.from("\n"));
  }

  private read(bytes: Buffer): TradeLine[] {
    if (!bytes.includes("change")) return [];
    const text = plainText(bytes);
    const [, hours, minutes, second, message] = LINE.exec(text) ?? [];
    if (!message) return [];
    const seconds = secondsOf(hours, minutes, second);
    // A player named after the plugin can forge a trade line with `/say`. The game logs the command
    // first, so remember it for `wasTyped`.
    if (message.startsWith(`${this.plugin} issued server command: `))
      this.typed = { seconds, command: message.replace(/\s+/g, "") };
    const prefix = `[${this.plugin}] `;
    if (!message.startsWith(prefix)) return [];
    const [said = "", player, other, gave = "", got = ""] =
      TRADE.exec(message.slice(prefix.length)) ?? [];
    if (!player || !other || this.wasTyped(said, seconds)) return [];
    const id = createHash("sha256")
      .update(this.head.subarray(0, this.lineStart))
      .update(`\n${this.lineStart}\n${text}`)
      .digest("base64url");
    return [{ id, seconds, player, gave: gave.trim(), other, got: got.trim() }];
  }

  private wasTyped(said: string, seconds: number): boolean {
    const { typed } = this;
    return (
      !!typed && seconds - typed.seconds <= 5 && typed.command.endsWith(said.replace(/\s+/g, ""))
    );
  }
}
