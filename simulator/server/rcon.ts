import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { createServer } from "node:net";
import type { ServerLog } from "./log";

export const HOST = "127.0.0.1";
const READ_BYTES = 1460;
const FRAGMENT_UNITS = 4096;
const [OUTPUT, COMMAND, LOGIN, LOGIN_REPLY] = [0, 2, 3, 2];

export const HANG_UP = Symbol("hang up");
/** `undefined` leaves the client waiting. */
export type Answer = string | undefined | typeof HANG_UP;

type Options = {
  port: number;
  password: string;
  log: ServerLog;
  answer: (command: string) => Promise<Answer>;
};

function packet(id: number, type: number, text: string): Buffer {
  const body = Buffer.from(text);
  const bytes = Buffer.alloc(body.length + 14);
  bytes.writeInt32LE(body.length + 10, 0);
  bytes.writeInt32LE(id, 4);
  bytes.writeInt32LE(type, 8);
  body.copy(bytes, 12);
  return bytes;
}

function serve(socket: Socket, { password, answer }: Options): void {
  let unread = Buffer.alloc(0);
  let busy = false;
  let loggedIn = false;

  /**
   * Sends a reply in fragments, with no end marker. Like the game, it splits the text before
   * encoding it, so a fragment can hold more than 4,096 bytes.
   */
  function send(id: number, text: string) {
    for (let at = 0; at === 0 || at < text.length; at += FRAGMENT_UNITS) {
      socket.write(packet(id, OUTPUT, text.slice(at, at + FRAGMENT_UNITS)));
    }
  }

  async function handle(read: Buffer) {
    // The game expects each read to be exactly one packet.
    if (read.length < 14 || read.readInt32LE(0) !== read.length - 4) return void socket.destroy();
    const [id, type] = [read.readInt32LE(4), read.readInt32LE(8)];
    const [body = ""] = read.toString("utf8", 12).split("\0");
    if (type === LOGIN) {
      loggedIn = body === password;
      socket.write(packet(loggedIn ? id : -1, LOGIN_REPLY, ""));
    } else if (type !== COMMAND) send(id, `Unknown request ${(type >>> 0).toString(16)}`);
    else if (!loggedIn) socket.write(packet(-1, LOGIN_REPLY, ""));
    else {
      const text = await answer(body).catch(
        (error: Error) => `Error executing: ${body} (${error.message})`,
      );
      if (text === HANG_UP) socket.destroy();
      else if (text !== undefined) send(id, text);
    }
  }

  async function drain() {
    busy = true;
    while (unread.length > 0 && !socket.destroyed) {
      const read = unread.subarray(0, READ_BYTES);
      unread = unread.subarray(READ_BYTES);
      await handle(read);
    }
    busy = false;
  }

  socket.on("data", (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    if (!busy) void drain();
  });
}

export type RconListener = Awaited<ReturnType<typeof listenForRcon>>;

export async function listenForRcon(options: Options) {
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (socket) => {
    const note = (what: string) =>
      options.log.write(`Thread RCON Client /${HOST} ${what}`, "RCON Listener #1");
    sockets.add(socket);
    note("started");
    socket.on("error", () => socket.destroy());
    socket.on("close", () => sockets.delete(socket) && note("shutting down"));
    serve(socket, options);
  });
  await once(server.listen(options.port, HOST), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      for (const socket of sockets) socket.destroy();
      sockets.clear();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
