import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { markAsOutage } from "@/lib/platform/base/outage";

const outage = () =>
  markAsOutage(
    Object.assign(new Error("The database does not answer."), { code: "DATABASE_DOWN" }),
  );

/**
 * Opens the driver's sockets for it, so that we can destroy them. The driver's own timeouts ask the
 * server to cancel the query, which a hung server never does.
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
    // The cast is safe: Node's overloads of `end` cover the one signature that the driver expects.
    return socket as Socket & { end(data?: Uint8Array): unknown };
  };

  /** Fails every query under way. */
  cut(): void {
    for (const socket of this.opened) socket.destroy(outage());
  }
}
