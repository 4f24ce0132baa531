import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { markAsOutage } from "@/lib/platform/base/outage";

const outage = () =>
  markAsOutage(
    Object.assign(new Error("The database does not answer."), { code: "DATABASE_DOWN" }),
  );

/**
 * Opens the driver's sockets, so as to be able to cut them. Its own timeouts ask the server to
 * cancel the query, which a server that hangs never does.
 */
export class Sockets {
  /** While set, queries fail at once instead of each waiting for a connection. */
  isBarred = false;
  private readonly opened = new Set<Socket>();

  readonly open = async ({ path }: { path?: string | false }, host: string, port: number) => {
    if (this.isBarred) throw outage();
    const socket = path ? connect(path) : connect({ host, port, noDelay: true });
    this.opened.add(socket);
    socket.on("error", markAsOutage).on("close", () => this.opened.delete(socket));
    await once(socket, "connect");
    // Node's overloads of `end` do the same as the driver's one signature, but do not match it.
    return socket as Socket & { end(data?: Uint8Array): unknown };
  };

  /** Fails every query under way. */
  cut(): void {
    for (const socket of this.opened) socket.destroy(outage());
  }
}
