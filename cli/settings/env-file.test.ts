import { writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { log } from "@/lib/platform/base/log";
import { scratchFolder } from "@/test/backups";
import { loadEnvironment, readSettings } from "./settings";

const URL = "postgres://classeur:pw@db:5432/classeur";
const CLEAN = `DATABASE_URL=${URL}\nPORT=3100\n`;

/** Loads a file from a folder of its own, with only `given` in the environment. */
function load(content, { name = ".env", given = {} } = {}) {
  const [folder, environment] = [process.cwd(), process.env];
  const warn = vi.spyOn(log, "warn").mockImplementation(() => {});
  process.chdir(scratchFolder());
  process.env = { ...given };
  try {
    writeFileSync(name, content);
    const settings = readSettings(loadEnvironment());
    return { ...settings, warnings: warn.mock.calls.map(([message]) => message) };
  } finally {
    process.chdir(folder);
    process.env = environment;
    warn.mockRestore();
  }
}

test.each([
  ["clean", CLEAN],
  ["with a byte order mark", `\ufeff${CLEAN}`],
  ["by PowerShell", Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["in Windows-1252", Buffer.from(`# Réglages\n${CLEAN}`, "latin1")],
  ["under a title", `My settings\n\n${CLEAN}`],
  ["with old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["with spaces and quotes", `  export DATABASE_URL = "${URL}" # main\nPORT: 3100`],
  ["in lower case", `database_url=${URL}\nPort=3100`],
  ["beside other programs' settings", `${CLEAN}POSTGRES_PASSWORD=a#b\nHOST=x\n# PORT=1`],
])("a file saved %s reads the same", (_, content) => {
  expect(load(content)).toMatchObject({ databaseUrl: URL, port: 3100, warnings: [] });
});

test("a Windows folder in double quotes keeps its backslashes", () => {
  const { dataFolder } = load(String.raw`CLASSEUR_DATA_DIR="D:\games\run"`);
  expect(dataFolder).toContain(String.raw`D:\games\run`);
});

test("the environment wins over the file", () => {
  expect(load(CLEAN, { given: { PORT: "4000" } })).toMatchObject({ databaseUrl: URL, port: 4000 });
});

test.each([
  [`DATABSE_URL=${URL}`, "line 1: DATABSE_URL is not a setting. Did you mean DATABASE_URL?"],
  [`\nset DATABASE_URL=${URL}`, "line 2: DATABASE_URL is not set by this line"],
  [`DATABASE_URL ${URL}`, "line 1: DATABASE_URL is not set by this line"],
  ["CLASSEUR_SERVER_KEY=pw#pw", 'line 1: CLASSEUR_SERVER_KEY ends at its "#"'],
])("%j is not passed over in silence", (content, warning) => {
  const { warnings } = load(content);
  expect(warnings).toEqual([expect.stringContaining(warning)]);
  expect(warnings[0]).not.toContain("pw");
});

test("a file that Notepad named .env.txt is pointed out", () => {
  expect(load(CLEAN, { name: ".env.txt" }).warnings).toEqual([expect.stringContaining("rename")]);
});

test.each([
  ["my#pass", '"#" in its user name or password: write it as %23'],
  ["123#pass", '"#" in its user name or password: write it as %23'],
  ["my/pass", '"/" in its user name or password: write it as %2F'],
  ["123?pass", '"?" in its user name or password: write it as %3F'],
])("the password %s is refused by its character, in quotes or not", (password, cause) => {
  for (const quote of ["", '"']) {
    const line = `DATABASE_URL=${quote}${URL.replace("pw", password)}${quote}`;
    expect(() => load(line)).toThrow(`DATABASE_URL has a ${cause}.`);
  }
});

test.each([
  "postgres://classeur:my%23p@ss@db/classeur",
  "postgres://classeur:100%pure@db/classeur",
  "postgres://db:5432/classeur?user=me@example.org&password=a@b",
  "postgres://classeur:pw@db/classeur?application_name=a@b",
])("%s is taken as it is", (address) => {
  expect(load(`DATABASE_URL=${address}`).databaseUrl).toBe(address);
});
