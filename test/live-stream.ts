import { Writable } from "node:stream";

/** Opens a live stream on a stand-in for a socket. A stalled one never finishes a write. */
export function listen(streams, listener, { isStalled = false } = {}) {
  const writes = [];
  const socket = new Writable({
    write(chunk, _encoding, done) {
      writes.push(String(chunk));
      socket.emit("written");
      if (!isStalled) done();
    },
  });
  streams.open({ key: "listener", ...listener }, () => socket);
  /** The events so far, each as its name and its data, without those that only give the time. */
  const events = () =>
    [...writes.join("").matchAll(/^event: (.+)\ndata:(.*)$/gm)].map(
      ([, name, data]) => name + data,
    );
  return {
    socket,
    writes,
    events,
    /** The time that the browser would give to its next stream. */
    heardUntilMs: () => Number([...writes.join("").matchAll(/^id: (\d+)$/gm)].at(-1)[1]),
    /** Resolves to true once the event has come, or to false if the stream ends first. */
    hears: (event) =>
      new Promise((resolve) => {
        const look = () =>
          events().includes(event) ? resolve(true) : socket.closed && resolve(false);
        socket.on("written", look).on("close", look);
        look();
      }),
  };
}
