import { connect, type Socket } from "node:net";
import { createQueue } from "../pacing";
import { FRAGMENT_LENGTH, readPackets, writePacket, type Packet } from "./rcon-frames";

const TYPE = { login: 3, command: 2, unknown: 100 };
const MAX_REPLY_LENGTH = 2 ** 22;
const MAX_PACKETS_UNREAD = (2 * MAX_REPLY_LENGTH) / FRAGMENT_LENGTH;
const MAX_COMMAND_BYTES = 1446;
/**
 * The game hangs up if the network splits a request, so a remote one must fit in one TCP segment.
 */
const MAX_REMOTE_COMMAND_BYTES = 1300;

/** The connection is over. A command that was under way may have run, or may yet run. */
export class GameLost extends Error {}
export class WrongPassword extends GameLost {}
/** The bridge hung up, because it does not understand what the game replied. */
export class UnreadReply extends GameLost {}

export interface RconAddress {
  host: string;
  port: number;
  password: string;
}

/** An RCON client. It sends one request at a time, each in one write, or the game would hang up. */
export class Rcon {
  private readonly socket: Socket;
  private readonly enqueue = createQueue();
  private readonly packets: Packet[] = [];
  private unread: Buffer = Buffer.alloc(0);
  private lastId = 0;
  private lost?: GameLost;
  private wake = () => {};

  constructor(
    private readonly address: RconAddress,
    private readonly replyMs: number,
  ) {
    this.socket = connect({ host: address.host, port: address.port, noDelay: true })
      .on("data", (bytes) => this.receive(bytes))
      .on("error", (error) => this.close(error.message || "the connection was refused"))
      .on("close", () => this.close("the game closed the connection"));
  }

  get maxBytes(): number {
    const isLocal = /^(127\.|::1$)/.test(this.socket.remoteAddress ?? "");
    return isLocal ? MAX_COMMAND_BYTES : MAX_REMOTE_COMMAND_BYTES;
  }

  get peer(): string | undefined {
    return this.socket.remoteAddress;
  }

  get isOpen(): boolean {
    return !this.lost;
  }

  async logIn(): Promise<void> {
    this.send(TYPE.login, this.address.password);
    if ((await this.next()).id === -1) throw new WrongPassword("the password was refused");
  }

  run(command: string): Promise<string> {
    return this.enqueue(async () => {
      if (this.lost) throw this.lost;
      if (Buffer.byteLength(command) > this.maxBytes || command.includes("\0"))
        throw new RangeError(`RCON takes one line of up to ${this.maxBytes} bytes.`);
      const id = this.send(TYPE.command, command);
      let reply = "";
      let endId: number | undefined;
      for (;;) {
        const packet = await this.next();
        if (packet.id === endId) return reply;
        if (packet.id !== id || reply.length > MAX_REPLY_LENGTH)
          throw this.close("the game's answer is not to this request");
        reply += packet.body;
        if (endId === undefined && packet.body.length < FRAGMENT_LENGTH) return reply;
        // RCON does not mark the last fragment of a reply. Send a dummy request: its answer comes
        // after that fragment.
        endId ??= this.send(TYPE.unknown, "");
      }
    });
  }

  close(why: string, Loss = GameLost): GameLost {
    this.lost ??= new Loss(why);
    this.socket.destroy();
    this.wake();
    return this.lost;
  }

  private send(type: number, body: string): number {
    this.lastId = (this.lastId % 2 ** 30) + 1;
    this.socket.write(writePacket({ id: this.lastId, body }, type));
    return this.lastId;
  }

  private receive(bytes: Buffer): void {
    const { packets, rest } = readPackets(Buffer.concat([this.unread, bytes]));
    this.packets.push(...packets);
    if (!rest) return void this.close("this is not RCON");
    if (this.packets.length > MAX_PACKETS_UNREAD)
      return void this.close("the game sends answers to no request");
    this.unread = rest;
    this.wake();
  }

  private async next(): Promise<Packet> {
    const late = () => this.close(`no answer in ${this.replyMs / 1000} s`);
    const timer = setTimeout(late, this.replyMs);
    try {
      for (;;) {
        const packet = this.packets.shift();
        if (packet) return packet;
        if (this.lost) throw this.lost;
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
