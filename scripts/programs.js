import { existsSync, readdirSync } from "node:fs";
import path from "node:path";

const pathFolders = () => (process.env.PATH ?? "").split(path.delimiter);

/** @param {string[]} folders @param {string[]} names */
function findProgram(folders, names) {
  const suffix = process.platform === "win32" ? ".exe" : "";
  const candidates = names.flatMap((name) =>
    folders.map((folder) => path.join(folder, name + suffix)),
  );
  return candidates.find((candidate) => existsSync(candidate));
}

/** PostgreSQL's `initdb`. Debian keeps it off the PATH. */
export function findInitdb() {
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian)
    ? readdirSync(debian).filter((name) => Number(name) >= 15)
    : [];
  const folders = versions
    .sort()
    .reverse()
    .map((version) => path.join(debian, version, "bin"));
  return findProgram([...folders, ...pathFolders()], ["initdb"]);
}

/** OpenSSH's server. It lives in /usr/sbin, which is often on root's PATH only. */
export const findSshd = () => findProgram(["/usr/sbin", ...pathFolders()], ["sshd"]);

/**
 * MariaDB's server, and the script that prepares its data folder. Debian keeps the server in sbin.
 */
export function findMariadb() {
  const folders = [...pathFolders(), "/usr/sbin"];
  const server = findProgram(folders, ["mariadbd"]);
  const installer = findProgram(folders, ["mariadb-install-db"]);
  return server && installer ? { server, installer } : undefined;
}

/** nginx, and the `openssl` that makes its test certificate. */
export function findNginx() {
  const server = findProgram([...pathFolders(), "/usr/sbin"], ["nginx"]);
  const openssl = findProgram(pathFolders(), ["openssl"]);
  return server && openssl ? { server, openssl } : undefined;
}

export const findPgBouncer = () => findProgram([...pathFolders(), "/usr/sbin"], ["pgbouncer"]);

export const findSqlite = () => findProgram(pathFolders(), ["sqlite3"]);

/**
 * A Chromium that is installed on the machine. The headless shell comes first, since it opens pages
 * much faster.
 */
export function findChromium() {
  const names = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "Google Chrome",
  ];
  const macFolder = "/Applications/Google Chrome.app/Contents/MacOS";
  return process.env.CHROMIUM_PATH ?? findProgram([...pathFolders(), macFolder], names);
}
