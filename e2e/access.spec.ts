import { readBuild } from "./access/build";
import { createClient } from "./access/client";
import { command, form, PUBLIC, SIGNED_IN } from "./access/rows";
import { ACTIONS, PARTING_ACTIONS } from "./access/table/actions";
import { API } from "./access/table/api";
import { MODULES } from "./access/table/modules";
import { PAGES } from "./access/table/pages";
import { ROUTES } from "./access/table/routes";
import { addressOf, inputOf, openPage, stillFound, walk } from "./access/walk";
import { createWorld, signedInAs } from "./access/world";
import { list, order } from "./support/economy";
import { expect, test } from "./support/fixtures";
import { visit } from "./support/pages";
import { skyHost } from "./support/skyblock";

const METRICS_KEY = "the-key-of-the-metrics";
const MODULE_ROWS = Object.values(MODULES).flatMap((rows) =>
  rows.map((row) => ({ ...row, isOptional: true })),
);
const TABLE = [...PAGES, ...ROUTES, ...API, ...ACTIONS, ...MODULE_ROWS, ...PARTING_ACTIONS];
const routeRows = TABLE.filter((row) => row.method);
const pageRows = TABLE.filter((row) => row.path && !row.method);

test("the table has a row for all that the build serves, and for nothing else @main", () => {
  const { pages, routes, actions } = readBuild();
  const served = [...pages.map((path) => `page ${path}`), ...routes, ...actions.keys()];
  const listed = new Set(TABLE.map((row) => (row.method ? row.path : row.name)));
  expect({
    missingFromTable: served.filter((name) => !listed.has(name)),
    noLongerServed: [...listed].filter((name) => !served.includes(name)),
  }).toEqual({ missingFromTable: [], noLongerServed: [] });
});

test("each caller gets what the table says", async ({ newSite, pageAt }) => {
  // This one test calls every page, route and action as five callers, which takes minutes.
  test.slow();
  const site = await (await newSite({ env: { CLASSEUR_METRICS_KEY: METRICS_KEY } })).start();
  const world = await createWorld(site);
  const { admin, player, staff, visitor, server } = world.callers;

  await test.step("a module that is off is absent", async () => {
    expect.soft(await stillFound(world, MODULE_ROWS)).toEqual([]);
  });
  for (const id of Object.keys(MODULES))
    await admin.act(
      "action components/module-switches/actions.ts#setModule",
      form({ id, to: "on" }),
    );
  // The pages of an island and of a bridge need one to show.
  const sky = skyHost(site.api);
  await sky.say("ready");
  await sky.found(world.other, "azure");
  await sky.act(world.other, "open_site", { island: await sky.found(world.hermit, "azure") });
  world.openApi = await (await visitor.send("/api/v1/openapi.json")).json();

  await test.step("every page, route and action", async () => {
    const rows = TABLE.filter((row) => !PARTING_ACTIONS.includes(row));
    expect.soft(await walk(world, rows)).toEqual([]);
    const monitor = createClient(site.url, { authorization: `Bearer ${METRICS_KEY}` });
    expect.soft((await monitor.send("/metrics")).status).toBe(200);
    expect.soft((await monitor.send("/api/v1/ledger/check")).status).toBe(401);
  });

  await test.step("a route takes no method that the table lacks", async () => {
    const almighty = createClient(site.url, {
      cookie: admin.cookie(),
      authorization: `Bearer ${site.settings.CLASSEUR_SERVER_KEY}`,
    });
    const faults = [];
    for (const path of new Set(routeRows.map((row) => row.path))) {
      const rows = routeRows.filter((row) => row.path === path);
      const address = addressOf(rows[0], world, inputOf(rows[0], world, "admin"));
      for (const method of ["GET", "POST", "PUT", "PATCH", "DELETE"]) {
        if (rows.some((row) => row.method === method)) continue;
        const response = await almighty.call(method, address);
        await response.body?.cancel();
        const closed = /^\/(bridge|metrics|api\/\[)/.test(path) ? [401, 404, 405] : [405];
        if (!closed.includes(response.status)) faults.push(`${method} ${path}: ${response.status}`);
      }
      const isOpen = rows.some((row) => row.method === "GET" && row.who.includes("visitor"));
      if (!isOpen && (await visitor.call("HEAD", address)).ok) faults.push(`HEAD ${path}`);
      const { headers } = await visitor.call("OPTIONS", address);
      if (headers.has("access-control-allow-origin")) faults.push(`OPTIONS ${path}: CORS`);
    }
    expect.soft(faults).toEqual([]);
  });

  await test.step("no write takes a cookie from another origin, or from none", async () => {
    const faults = [];
    for (const row of TABLE.filter(({ path, method }) => !path || method === "POST")) {
      for (const origin of ["http://sibling.localhost", "null"]) {
        const { status } = row.method
          ? await admin.call("POST", addressOf(row, world), undefined, { origin })
          : await admin.act(row.name, [], { origin });
        if (status !== 403) faults.push(`${row.name} from ${origin}: ${status}`);
      }
    }
    expect.soft(faults).toEqual([]);
    expect.soft((await admin.send("/admin/config/review", { method: "POST" })).status).toBe(403);
  });

  await test.step("a player reaches nothing of another's", async () => {
    const { api } = site;
    const owner = await api.join("Owner", { "card:nature_cow": 3, dust: 50 });
    const at = `/players/${owner.uuid}`;
    const cow = { asset: "card:nature_cow", amount: 1 };
    const { listing } = await list(api, owner, cow.asset, 10);
    const { listing: wanted } = await order(api, owner, "card:nature_fox", 10);
    const { deliveries } = await api.call(`${at}/deliveries`, cow);
    const { id: trade } = await api.call(`${at}/trades`, { partner: world.other.uuid });
    await api.call(`${at}/privacy`, { private: true });
    const ownerClient = await signedInAs(site, owner);

    expect.soft(await openPage(player, `/trades/${trade}`)).toBe("absent");
    expect.soft(await openPage(ownerClient, `/trades/${trade}`)).toBe("let in");
    for (const end of ["", "/binder", "/binder/nature"]) {
      const address = `/players/${owner.name}${end}`;
      const statuses = [visitor, player, server, ownerClient, staff, admin].map(
        async (client) => (await client.send(address)).status,
      );
      expect.soft(await Promise.all(statuses), address).toEqual([307, 307, 307, 200, 200, 200]);
    }

    const before = await api.player(owner);
    const naming = { player: owner.uuid, uuid: owner.uuid };
    const attempts = [
      ["market/actions.ts#unlist", { id: listing }],
      ["market/actions.ts#unorder", { id: wanted }],
      ["deliveries/actions.ts#cancel", { id: deliveries[0] }],
      ["trades/actions.ts#step", { id: trade, step: "give", items: [cow] }],
      ["trades/actions.ts#step", { id: trade, step: "cancel" }],
    ];
    const codesOf = async (client) => {
      const codes = [];
      for (const [name, input] of attempts) {
        const args = command({ ...input, ...naming });
        codes.push((await client.act(`action components/${name}`, args)).code);
      }
      return codes;
    };
    for (const client of [player, admin])
      expect.soft(await codesOf(client)).toEqual(attempts.map(() => "not_found"));
    // Naming another player changes nothing: it is the caller's own card that leaves.
    const sending = command({ ...cow, ...naming });
    const sent = await player.act("action components/deliveries/actions.ts#send", sending);
    expect.soft(sent.code).toBe("ok");
    expect.soft(await api.player(owner)).toEqual(before);
    expect.soft(await codesOf(ownerClient)).toEqual(attempts.map(() => "ok"));
  });

  await test.step("no page breaks the content security policy", async () => {
    // `pageAt` fails the test at any violation of the policy.
    const page = await pageAt(site.url);
    const cookies = [...admin.cookies].map(([name, value]) => ({ name, value, url: site.url }));
    await page.context().addCookies(cookies);
    for (const row of pageRows)
      await visit(page, addressOf(row, world, inputOf(row, world, "admin")));
    // The YAML editor needs a visit of its own: it injects styles, and runs its checks in a worker.
    await page.goto("/admin/config?section=cards&view=yaml");
    // `fill` selects through the DOM, and the editor can undo that selection as it takes the focus.
    await page.locator(".cm-content").press("ControlOrMeta+a");
    await page.keyboard.insertText("cards: [");
    await expect(page.locator(".cm-lint-marker-error")).toBeVisible();
    await expect(page.locator(".cm-editor")).toHaveCSS("display", "flex");
    await page.context().close();
  });

  await test.step("with web.public off, visitors lose the public pages", async () => {
    const live = await (await admin.call("GET", "/admin/config/live?known=0")).json();
    const config = `${live.files.config}\nweb: { public: false }\n`;
    const draft = { base: live.version, files: { ...live.files, config } };
    expect((await admin.call("POST", "/admin/config/versions", draft)).status).toBe(200);
    await expect.poll(() => openPage(visitor, "/market")).toBe("refused");
    const rows = TABLE.filter((row) => row.who === PUBLIC);
    expect.soft(await walk(world, rows, (row) => row.whenPrivate ?? SIGNED_IN)).toEqual([]);
  });

  await test.step("the account's own actions", async () => {
    expect.soft(await walk(world, PARTING_ACTIONS)).toEqual([]);
  });
});
