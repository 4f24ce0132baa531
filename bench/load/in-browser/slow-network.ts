import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";

/**
 * Relays connections to the site, and adds `delayMs` to every round trip. Chromium's own throttling
 * only sets a least time for an answer, which would hide the time that the site takes.
 */
export async function slowNetwork(siteUrl: string, delayMs: number) {
  const { hostname, port } = new URL(siteUrl);
  const sockets = new Set<Socket>();
  const later = (act: () => void) => setTimeout(act, delayMs / 2);

  function relay(from: Socket, to: Socket) {
    sockets.add(from.setNoDelay());
    from
      .on("data", (chunk) => later(() => to.write(chunk)))
      .on("error", () => from.destroy())
      .on("close", () => {
        sockets.delete(from);
        later(() => to.end());
      });
  }

  const server = createServer((browser) => {
    const site = connect(Number(port), hostname);
    relay(browser, site);
    relay(site, browser);
  }).listen(0, hostname);
  await once(server, "listening");
  return {
    url: `http://${hostname}:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
