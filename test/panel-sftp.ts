import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import ssh from "ssh2";
import { onTestFinished } from "vitest";

const { STATUS_CODE, flagsToString } = ssh.utils.sftp;

function serve(sftp, root, before) {
  const attributes = ({ mode, uid, gid, size, mtimeMs }) => ({
    ...{ mode, uid, gid, size, atime: 0, mtime: Math.floor(mtimeMs / 1000) },
  });
  const at = (name) => `${root}/${name}`;
  /** The entries of each open folder that are still to be sent, by handle. */
  const listings = new Map();
  const requests = {
    OPENDIR(id, name) {
      // Pterodactyl gives the same answer whatever stops it from listing a folder.
      if (!fs.existsSync(at(name))) throw new Error("Failure");
      const entries = fs.readdirSync(at(name)).map((filename) => ({
        ...{ filename, longname: filename },
        attrs: attributes(fs.statSync(`${at(name)}/${filename}`)),
      }));
      listings.set(`folder ${id}`, entries);
      sftp.handle(id, Buffer.from(`folder ${id}`));
    },
    READDIR(id, handle) {
      const entries = listings.get(String(handle)).splice(0);
      return entries.length > 0 ? sftp.name(id, entries) : sftp.status(id, STATUS_CODE.EOF);
    },
    OPEN: (id, name, flags) =>
      sftp.handle(id, Buffer.from(String(fs.openSync(at(name), flagsToString(flags))))),
    READ(id, handle, from, length) {
      // SFTP lets a server return fewer bytes than asked for, even in the middle of a file.
      const bytes = Buffer.alloc(Math.min(length, 20_000));
      const count = fs.readSync(Number(handle), bytes, 0, bytes.length, from);
      return count ? sftp.data(id, bytes.subarray(0, count)) : sftp.status(id, STATUS_CODE.EOF);
    },
    STAT: (id, name) => sftp.attrs(id, attributes(fs.statSync(at(name)))),
    FSTAT: (id, handle) => sftp.attrs(id, attributes(fs.fstatSync(Number(handle)))),
  };
  const commands = {
    WRITE: (handle, from, data) => fs.writeSync(Number(handle), data, 0, data.length, from),
    CLOSE: (handle) => listings.delete(String(handle)) || fs.closeSync(Number(handle)),
    MKDIR: (name) => fs.mkdirSync(at(name)),
    REMOVE: (name) => fs.rmSync(at(name), { recursive: true }),
    RENAME(from, to) {
      if (fs.existsSync(at(to))) throw new Error("file exists");
      fs.renameSync(at(from), at(to));
    },
  };
  for (const kind of Object.keys({ ...requests, ...commands }))
    sftp.on(kind, (id, ...args) => {
      try {
        if (before(kind) === "cut") return;
        if (requests[kind]) return void requests[kind](id, ...args);
        commands[kind](...args);
        sftp.status(id, STATUS_CODE.OK);
      } catch ({ code }) {
        sftp.status(id, code === "ENOENT" ? STATUS_CODE.NO_SUCH_FILE : STATUS_CODE.FAILURE);
      }
    });
}

/**
 * An SFTP server that behaves like Pterodactyl's. It takes a password, cannot rename over a file,
 * cannot flush, removes whole folders, and does not say why it cannot list one. A test may set
 * `fault(request)` to throw, or to return "cut", which ends the connection.
 */
export async function startPanelSftp(root, password) {
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "prime256v1" });
  const hostKey = privateKey.export({ type: "sec1", format: "pem" });
  const clients = new Set();
  const server = new ssh.Server({ hostKeys: [hostKey] }, (client) => {
    clients.add(client.setNoDelay(true));
    let isCut = false;
    const before = (kind) => {
      if (!isCut && panel.fault(kind) === "cut") [isCut] = [true, client.end()];
      return isCut && "cut";
    };
    client
      .on("error", () => {})
      .on("authentication", (attempt) => {
        if (attempt.method === "password") panel.passwords.push(attempt.password);
        if (attempt.password === panel.password) attempt.accept();
        else attempt.reject(["password"]);
      })
      .on("session", (accept) => accept().on("sftp", (open) => serve(open(), root, before)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const panel = {
    address: `sftp://owner.1a2b3c4d@127.0.0.1:${server.address().port}`,
    password,
    /** Every password that a client has tried. */
    passwords: [],
    fault: () => undefined,
    cut: () => clients.forEach((client) => client.end()),
  };
  onTestFinished(() => (panel.cut(), void server.close()));
  return panel;
}
