import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import path from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "@playwright/test";
import { PACKAGE_ROOT } from "../../bin/checkout.js";
import { findNginx } from "../../scripts/programs.js";
import { freePort } from "../../test/throwaway-postgres";

function documentedConfig(replacements) {
  const manual = readFileSync(path.join(PACKAGE_ROOT, "docs/reference/security.md"), "utf8");
  return Object.entries(replacements).reduce(
    (config, [written, ours]) => {
      expect(config).toContain(written);
      return config.replaceAll(written, ours);
    },
    /```nginx\n(.*?)```/s.exec(manual)[1],
  );
}

/** A real nginx with TLS, from the manual's config: only its names, ports and paths are changed. */
export async function startNginx({ folder, settings }, port) {
  const { server, openssl } = findNginx();
  const file = (name) => path.join(folder, name);
  const plainPort = await freePort();
  const url = `https://localhost:${port}`;
  const certifying = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -days 2
    -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem`;
  execFileSync(openssl, certifying.split(/\s+/), { cwd: folder, stdio: "pipe" });

  const site = documentedConfig({
    "/etc/letsencrypt/live/cards.example.org": folder,
    "https://cards.example.org": url,
    "cards.example.org": "localhost",
    "127.0.0.1:3000": `127.0.0.1:${settings.PORT}`,
    "listen 80": `listen 127.0.0.1:${plainPort}`,
    "listen 443": `listen 127.0.0.1:${port}`,
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    file("nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
    http { access_log access.log; ${temporary.join(" ")}\n${site}}`,
  );
  const child = spawn(server, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: "inherit",
  });
  const ended = once(child, "close");
  const plainUrl = `http://127.0.0.1:${plainPort}`;
  const answers = () => fetch(plainUrl, { redirect: "manual" }).then(Boolean, () => false);
  await expect.poll(answers).toBe(true);

  const certificate = file("fullchain.pem");
  return {
    url,
    plainUrl,
    certificate,
    logs: () => readFileSync(file("access.log"), "utf8") + readFileSync(file("error.log"), "utf8"),
    /**
     * Sends a request that verifies the certificate. `from` is the loopback address to send it
     * from.
     */
    async send(address, { from = "127.0.0.1", body = undefined, ...options } = {}) {
      const sent = request(new URL(address, url), {
        ...{ ca: readFileSync(certificate), family: 4, localAddress: from, agent: false },
        ...options,
      });
      const [answer] = await once(sent.end(body), "response");
      return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
    },
    stop: () => (child.kill(), ended),
  };
}
