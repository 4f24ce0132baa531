import type { Release } from "../release";

/** A command that parsed but could not be carried out. */
export class CommandFailure extends Error {}

/** A command that did not parse. Nothing of it runs. */
export class ParseError extends Error {
  readonly context: string;

  constructor(message: string, input: string, cursor: number) {
    super(message);
    const shown = input.slice(Math.max(0, cursor - 10));
    this.context = `${cursor > 10 ? "..." : ""}${shown}<--[HERE]`;
  }
}

export const INT_MAX = 2 ** 31 - 1;
export const INT_MIN = -(2 ** 31);

/** A cursor over one command. Arguments are separated by exactly one space, as in the game. */
export class Reader {
  at = 0;

  constructor(
    readonly input: string,
    readonly release: Release,
  ) {}

  get done(): boolean {
    return this.at >= this.input.length;
  }

  get next(): string {
    return this.input.charAt(this.at);
  }

  fail(message: string, at = this.at): never {
    throw new ParseError(message, this.input, at);
  }

  failUnknown(at = this.at): never {
    const advice = this.release.since("1.21.9") ? ". See" : ", see";
    this.fail(`Unknown or incomplete command${advice} below for error`, at);
  }

  failArgument(at = this.at): never {
    this.fail("Incorrect argument for command", at);
  }

  /** `pattern` must start with `^`. */
  take(pattern: RegExp): string {
    const found = pattern.exec(this.input.slice(this.at))?.[0] ?? "";
    this.at += found.length;
    return found;
  }

  /** Skips white space, which is allowed inside brackets, then consumes `symbol` if it is next. */
  accept(symbol: string): boolean {
    this.take(/^\s+/);
    if (this.next !== symbol) return false;
    this.at += 1;
    return true;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) this.fail(`Expected '${symbol}'`);
  }

  /** Reads comma-separated entries up to `closer`. */
  entries(closer: string, readEntry: () => void): void {
    while (!this.accept(closer)) {
      readEntry();
      if (!this.accept(",")) return this.expect(closer);
    }
  }

  /** Moves to the next argument, which must be there. */
  argument(): this {
    if (this.done) this.failUnknown();
    if (this.next !== " ") {
      this.fail("Expected whitespace to end one argument, but found trailing data");
    }
    if (this.at === this.input.length - 1) this.failArgument();
    this.at += 1;
    return this;
  }

  optional<T>(read: (reader: this) => T): T | undefined {
    return this.done ? undefined : read(this.argument());
  }

  end(): void {
    if (!this.done) this.argument().failArgument();
  }

  token = (): string => this.take(/^[^ ]+/);
  word = (): string => this.take(/^[\w.+-]+/);
  rest = (): string => this.take(/^[^]+/);

  literal<const T extends string>(...choices: T[]): T {
    const start = this.argument().at;
    const token = this.token();
    return choices.find((choice) => choice === token) ?? this.failArgument(start);
  }

  /** A resource id, with its namespace filled in. */
  id(): string {
    const id = this.take(/^[a-z\d_:/.-]+/);
    return id.includes(":") ? id : `minecraft:${id}`;
  }

  integer(min = INT_MIN, max = INT_MAX): number {
    const start = this.at;
    const digits = this.take(/^[\d.-]+/) || this.fail("Expected integer");
    const value = Number(digits);
    if (!/^-?\d+$/.test(digits) || value !== (value | 0)) {
      this.fail(`Invalid integer '${digits}'`, start);
    }
    if (value < min) this.fail(`Integer must not be less than ${min}, found ${value}`, start);
    if (value > max) this.fail(`Integer must not be more than ${max}, found ${value}`, start);
    return value;
  }

  float(): number {
    const start = this.at;
    const digits = this.take(/^[\d.-]+/) || this.fail("Expected float");
    return Number.isNaN(+digits) ? this.fail(`Invalid float '${digits}'`, start) : +digits;
  }

  /** Reads a range such as `3`, `1..`, `..5` or `1..5`, and returns a test for it. */
  range(): (value: number) => boolean {
    const start = this.at;
    const bound = () => this.take(/^-?(\d+(\.\d+)?|\.\d+)/);
    const low = bound();
    const high = this.take(/^\.\./) ? bound() : low;
    if (!low && !high) this.fail("Expected value or range of values", start);
    const [min, max] = [low ? +low : -Infinity, high ? +high : Infinity];
    if (min > max) this.fail("Min cannot be bigger than max", start);
    return (value) => value >= min && value <= max;
  }

  /** A word, or a quoted string in which only the quote and the backslash can be escaped. */
  string(readEscape?: () => string | undefined): string {
    const quote = this.take(/^["']/);
    if (!quote) return this.word();
    let text = "";
    while (!this.done) {
      const character = this.input.charAt(this.at++);
      if (character === quote) return text;
      if (character !== "\\") text += character;
      else if (this.next === quote || this.next === "\\") text += this.input.charAt(this.at++);
      else {
        text +=
          readEscape?.() ?? this.fail(`Invalid escape sequence '\\${this.next}' in quoted string`);
      }
    }
    this.fail("Unclosed quoted string");
  }
}
