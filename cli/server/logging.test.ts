import { afterEach, expect, test } from "vitest";
import { log, logFailure, setLogSink } from "@/lib/platform/base/log";
import { markAsOutage } from "@/lib/platform/base/outage";
import { readSettings } from "../settings/settings";
import { keepSecretsOf, logAsConsole, openLog } from "./logging";

afterEach(() => setLogSink(undefined));

function capture(logFormat, logLevel) {
  const [out, err] = [[], []];
  const into = (lines) => ({ write: (line) => lines.push(line) });
  openLog({ logFormat, logLevel }, into(out), into(err));
  return { out, err };
}

test("JSON is a line an entry, by level, with warnings and errors apart", () => {
  const { out, err } = capture("json", "info");
  log.http("Not shown");
  log.info("100 %s\nsure", { players: 2 });
  log.warn("Careful");
  expect(out.map((line) => JSON.parse(line))).toEqual([
    { level: "info", time: expect.stringMatching(/Z$/), msg: "100 %s\nsure", players: 2 },
  ]);
  expect(err).toEqual([expect.stringMatching(/^\{"level":"warn".*\}\n$/)]);
});

test("text cannot forge an entry or drive the terminal", () => {
  const { out } = capture("text", "debug");
  log.debug("a\r\n2026 ERROR b\u001b[2J", { route: "/x", cause: "two words" });
  expect(out[0].slice(25)).toBe('DEBUG a \n    2026 ERROR b [2J route=/x cause="two words"\n');
});

test("of an error, only the innermost message, its code and its trace are written", () => {
  const { err } = capture("json", "info");
  const inner = Object.assign(new Error("no such table"), { code: "42P01", parameters: ["h4sh"] });
  const wrapped = new Error("Failed query with h4sh", { cause: inner });
  logFailure("signing in", new Error("Read more", { cause: { err: wrapped } }));
  logAsConsole("error", ["\u001b[31m⨯\u001b[39m", wrapped]);
  const details = { code: "42P01", stack: expect.stringContaining("logging.test.ts") };
  expect(err.map((line) => JSON.parse(line))).toMatchObject([
    { msg: "Failed signing in: Error: no such table", ...details },
    { msg: "⨯ Error: no such table", ...details },
  ]);
  expect(err.join()).not.toContain("h4sh");
});

test("what an outage makes fail is not logged again", () => {
  const { out, err } = capture("text", "http");
  const error = new Error("Failed query", { cause: markAsOutage(new Error("refused")) });
  logFailure("a job", error);
  logAsConsole("error", [error]);
  expect([...out, ...err]).toEqual([]);
});

test("a database password is hidden escaped or not, wherever the address holds it", () => {
  const { out } = capture("text", "info");
  keepSecretsOf(
    readSettings({ DATABASE_URL: "postgres://u:k9%40w+x%zz@db/c?password=j7%26tuvwq" }),
  );
  log.info("k9%40w+x%zz k9@w+x%zz j7&tuvwq");
  expect(out[0]).toMatch(/INFO {2}\[hidden\] \[hidden\] \[hidden\]\n$/);
});
