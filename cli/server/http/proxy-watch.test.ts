import { expect, test, vi } from "vitest";
import { log } from "@/lib/platform/base/log";
import { readSettings } from "../../settings/settings";
import { watchProxy } from "./proxy-watch";

const PUBLIC = { CLASSEUR_URL: "https://cards.example.org" };
const FORWARDED = { "x-forwarded-for": "203.0.113.7" };

function watching(environment) {
  const warn = vi.spyOn(log, "warn").mockReturnValue();
  const site = {};
  const watch = watchProxy(site, readSettings(environment));
  function visit({ peer = "127.0.0.1", url = "/", httpVersion = "1.1", ...headers } = {}) {
    const socket = { remoteAddress: peer };
    watch({ url, httpVersion, socket, headers: { host: "127.0.0.1:3000", ...headers } });
    return site.proxyFault;
  }
  return { visit, warn };
}

test.each([
  ["a browser on this machine", {}, {}, undefined],
  ["a browser elsewhere, with no proxy", PUBLIC, { peer: "192.168.1.4" }, undefined],
  ["a monitor", PUBLIC, { url: "/api/health" }, undefined],
  ["a proxy that names its visitor", PUBLIC, FORWARDED, undefined],
  ["a stranger who adds the header", PUBLIC, { peer: "203.0.113.9", ...FORWARDED }, undefined],
  [
    "a trusted container",
    { CLASSEUR_PROXIES: "1" },
    { peer: "172.18.0.2", ...FORWARDED },
    undefined,
  ],
  ["a proxy that adds nothing", PUBLIC, {}, "silent"],
  ["a bare nginx", {}, { httpVersion: "1.0" }, "silent"],
  ["a proxy that keeps the host", {}, { host: "cards.example.org" }, "silent"],
  ["a proxy that uses another header", {}, { "x-real-ip": "203.0.113.7" }, "silent"],
  ["a silent container", { ...PUBLIC, CLASSEUR_PROXIES: "1" }, { peer: "172.18.0.2" }, "silent"],
  ["a container not trusted", PUBLIC, { peer: "::ffff:172.18.0.2", ...FORWARDED }, "untrusted"],
])("%s", (_, environment, request, fault) => {
  expect(watching(environment).visit(request)).toBe(fault);
});

test("the log says once what to set, and the notice goes when the proxy is mended", () => {
  const { visit, warn } = watching(PUBLIC);
  expect([visit(), visit(), visit(FORWARDED), visit()]).toEqual([
    "silent",
    "silent",
    undefined,
    undefined,
  ]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("proxy_set_header X-Forwarded-For")]]);
});
