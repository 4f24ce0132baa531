import { createHash, randomBytes } from "node:crypto";
import { freePort } from "../test/throwaway-postgres";
import { expect } from "./support/fixtures";
import { acceptInvitation, captureAction, failure, field, PASSWORD, visit } from "./support/pages";
import { METRICS_KEY, scrape, test } from "./support/postgres";

const planted = (name) => `${name}-${randomBytes(6).toString("hex")}`;
const tokenOf = (link) => link.split("/").at(-1);
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

test("there are no metrics without a key", async ({ site }) => {
  expect((await scrape(site)).status).toBe(404);
});

test("logs and metrics tell what happened, and no secret", async ({
  database,
  newSite,
  pageAt,
}) => {
  const secrets = Object.fromEntries(
    ["database", "webhook", "server-key-for-the-test", "session-secret-for-the-test", "wrong"].map(
      (name) => [name.split("-")[0], planted(name)],
    ),
  );
  const env = {
    DATABASE_URL: database.url().replace("test@", `test:${secrets.database}@`),
    // `fetch` refuses an address that has a user name, and its error quotes the secret address
    // whole.
    CLASSEUR_DISCORD_WEBHOOK: `http://me@127.0.0.1:${await freePort()}/hook/${secrets.webhook}`,
    CLASSEUR_SERVER_KEY: secrets.server,
    AUTH_SECRET: secrets.session,
    CLASSEUR_METRICS_KEY: METRICS_KEY,
    CLASSEUR_LOG_FORMAT: "json",
    CLASSEUR_LOG_LEVEL: "debug",
  };
  const site = await (await newSite({ env })).start();
  const { api } = site;
  const [ownerLink] = site.output().match(/http\S+\/invite\/\S+/);
  const player = await api.join("Logged", { "holo:end_ender_dragon": 1, "card:nature_pig": 1 });
  await api.call(`/players/${player.uuid}/deliveries`, { asset: "card:nature_pig", amount: 1 });
  const link = await api.loginLink(player);
  const invitation = await site.cli("invite", "Warden", "--role", "staff");
  const [staff, stranger] = [await pageAt(site.url), await pageAt(site.url)];
  await acceptInvitation(staff, invitation);
  const cookie = (await staff.context().cookies()).find(({ name }) => name.endsWith("session"));
  await staff.close();
  await visit(stranger, "/login");
  await field(stranger, "Name").fill("Warden");
  await field(stranger, "Password").fill(PASSWORD);
  await database.sql`
    insert into news (player, kind, subject, level, created_at, announce_at)
    values (${player.uuid}, 'collection', 'nature', '', now(), now())`;
  await expect.poll(site.output).toContain("Failed announcing on Discord");

  await test.step("metrics", async () => {
    expect((await scrape(site, secrets.wrong)).status).toBe(401);
    expect((await scrape(site, secrets.server)).status).toBe(401);
    await (await fetch(`${site.url}/no/such/${secrets.wrong}`)).text();
    const stream = await fetch(`${site.url}/api/live?market`);
    const text = await (await scrape(site)).text();
    await stream.body.cancel();
    const grants = 'method="POST",route="/api/v1/players/[uuid]/grants"';
    expect(text.split("\n")).toEqual(
      expect.arrayContaining([
        `classeur_http_requests_total{${grants},status="200"} 2`,
        `classeur_http_request_duration_seconds_count{${grants}} 2`,
        'classeur_http_requests_total{method="GET",route="unmatched",status="404"} 1',
        "classeur_database_up 1",
        "classeur_live_streams 1",
        'classeur_deliveries{state="uncertain"} 0',
        expect.stringMatching(/^classeur_job_failures_total\{task="announcing on Discord"\} [1-9]/),
        expect.stringMatching(/^classeur_deliveries\{state="pending"\} [1-9]/),
        expect.stringMatching(
          /^classeur_server_last_seen_timestamp_seconds\{server="default"\} \d{10}/,
        ),
        expect.stringMatching(/^process_resident_memory_bytes \d+$/),
      ]),
    );
    for (const unbounded of [player.uuid, tokenOf(invitation), secrets.wrong])
      expect(text).not.toContain(unbounded);
  });

  // Without these tables, all the code that handles a secret fails and logs an error: Next.js,
  // next-auth and ours.
  for (const table of ["login_links", "invitations", "accounts", "sessions", "game_servers"])
    await database.sql`alter table ${database.sql(table)} rename to ${database.sql(`${table}_gone`)}`;
  const id = randomBytes(16).toString("hex");
  for (const address of [link, ownerLink]) {
    const response = await fetch(`${address}?token=${secrets.wrong}`, {
      headers: { "x-request-id": id },
    });
    expect([response.status, response.headers.get("x-request-id")]).toEqual([500, id]);
  }
  await fetch(`${site.url}/vault`, { headers: { cookie: `${cookie.name}=${cookie.value}` } });
  await fetch(`${site.url}/api/v1/status`, {
    headers: { authorization: `Bearer ${secrets.wrong}` },
  });
  const signIn = await captureAction(stranger, () => field(stranger, "Password").press("Enter"));
  await expect(failure(stranger)).toContainText("Something went wrong");
  // The error of JSON.parse quotes a short body that it cannot read, which could leak a secret.
  await fetch(`${site.url}/login`, {
    method: "POST",
    headers: { "next-action": signIn.headers()["next-action"], origin: site.url },
    body: "[hunter22]",
  });
  await stranger.close();

  const { stdout, stderr } = await site.stop();
  const greeting = /\nClasseur is ready: .*\nCreate the owner's account.*\n.*\n/;
  expect(stdout.match(greeting)[0]).toContain(ownerLink);
  const log = stdout.replace(greeting, "") + stderr;
  const tokens = [link, invitation, ownerLink].map(tokenOf);
  const all = [
    ...Object.values(secrets),
    ...tokens,
    METRICS_KEY,
    PASSWORD,
    "hunter22",
    cookie.value,
  ];
  for (const secret of [...all, ...all.map(sha256)]) expect(log).not.toContain(secret);

  const entries = log
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const [time, ms] = [expect.stringMatching(/^\d{4}-.*Z$/), expect.any(Number)];
  for (const entry of [
    { level: "error", time, id, method: "GET", route: "/login/[token]", status: 500, ms },
    { level: "http", msg: "Request", route: "/api/v1/events", status: 200 },
    {
      level: "error",
      msg: expect.stringMatching(/^⨯.*"login_links" does not exist/),
      code: "42P01",
    },
    {
      level: "error",
      msg: expect.stringMatching(/^Failed signing in: .*"accounts" does not exist/),
    },
    { level: "error", msg: expect.stringContaining("[hidden] is not valid JSON") },
    { level: "error", msg: expect.stringMatching(/^Failed announcing on Discord: .*\[hidden\]/) },
  ])
    expect(entries).toContainEqual(expect.objectContaining(entry));
});
