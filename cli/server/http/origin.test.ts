import { expect, test } from "vitest";
import { clientAddress, isDirectAndLocal, isForgedWrite, networkOf } from "./origin";

const [CLIENT, FORGED, PROXY] = ["203.0.113.7", "198.51.100.1", "192.0.2.10"];

test.each([
  ["a direct client", CLIENT, undefined, undefined, CLIENT],
  ["a direct client that forges the header", CLIENT, FORGED, undefined, CLIENT],
  ["a local browser", "127.0.0.1", undefined, undefined, "127.0.0.1"],
  ["a local proxy", "127.0.0.1", `${FORGED}, ${CLIENT}`, undefined, CLIENT],
  ["a local proxy over IPv6", "::1", CLIENT, undefined, CLIENT],
  ["a local proxy on a dual stack", "::ffff:127.0.0.1", CLIENT, undefined, CLIENT],
  ["a local proxy that is not trusted", "127.0.0.1", FORGED, 0, "127.0.0.1"],
  ["a declared proxy", PROXY, `${FORGED},${CLIENT}`, 1, CLIENT],
  ["two declared proxies", "127.0.0.1", `${FORGED}, ${CLIENT}, ${PROXY}`, 2, CLIENT],
  ["fewer hops than declared", PROXY, CLIENT, 3, CLIENT],
])("the address behind %s", (_, peer, forwarded, proxies, address) => {
  expect(clientAddress(peer, { "x-forwarded-for": forwarded }, proxies)).toBe(address);
});

test.each([
  ["localhost:3000", true],
  ["127.0.0.1", true],
  ["[::1]:3000", true],
  ["cards.example.org", false],
  ["localhost.example.org", false],
  ["127.0.0.1.example.org:3000", false],
  [undefined, false],
])("the host %s is local: %s", (host, isLocal) => {
  expect(isDirectAndLocal({ host })).toBe(isLocal);
});

test.each(["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"])(
  "a request with %s is not direct",
  (header) => {
    expect(isDirectAndLocal({ host: "localhost", [header]: CLIENT })).toBe(false);
  },
);

test.each([
  [CLIENT, CLIENT],
  [`${CLIENT}:50123`, CLIENT],
  [`::ffff:${CLIENT}`, CLIENT],
  ["2001:db8:0:7:a:b:c:d", "2001:db8:0:7::/64"],
  ["[2001:0DB8::7:0:0:0:1]:443", "2001:db8:0:7::/64"],
  ["2001:db8::", "2001:db8:0:0::/64"],
  ["::1", "0:0:0:0::/64"],
])("%s uses the allowance of %s", (address, network) => {
  expect(networkOf(address)).toBe(network);
});

const SITE = new URL("https://cards.example.org");

test.each([
  [{ cookie: "a=b", origin: SITE.origin, host: "127.0.0.1:3000" }, false],
  [{ cookie: "a=b", origin: "http://localhost:3000", host: "localhost:3000" }, false],
  [{ cookie: "a=b", origin: "chrome-extension://abc", authorization: "Bearer key" }, false],
  [{}, false],
  [{ cookie: "a=b" }, true],
  [{ origin: "null" }, true],
  [{ origin: "https://map.example.org", host: SITE.host }, true],
  [{ origin: "https://cards.example.org:8123", host: SITE.host }, true],
  [{ origin: "http://cards.example.org", host: SITE.host }, true],
  [{ origin: "https://map.example.org", host: SITE.host, authorization: "Basic YTpi" }, true],
])("a write with %j may be forged: %s", (headers, isForged) => {
  expect(isForgedWrite("POST", headers, SITE)).toBe(isForged);
  expect(isForgedWrite("GET", headers, SITE)).toBe(false);
});
