import { test as base, expect } from "@playwright/test";
import { recordSimulators } from "../../test/grammar/record";
import { uniqueName } from "./api";
import { guard } from "./guard";
import { acceptInvitation, signInByLink } from "./pages";
import { hideRewards } from "./rewards";
import { createSite, SMALL_CONFIG } from "./site";

export { expect };

recordSimulators(() => {
  try {
    return base.info().file;
  } catch {
    // A bridge's last command may arrive once its test has ended.
    return "e2e";
  }
});

export const test = base.extend({
  /** `test.use({ siteConfig })` at the top of a file gives it a site with another config. */
  siteConfig: [SMALL_CONFIG, { scope: "worker", option: true }],
  /** For the commands that reach a running site's embedded database through its data folder. */
  isSiteEmbedded: [false, { scope: "worker", option: true }],

  /** A running site that all the tests of a worker share. Each test keeps to players of its own. */
  site: [
    async ({ siteConfig, isSiteEmbedded }, provide) => {
      const site = await createSite({ config: siteConfig, prefersPostgres: !isSiteEmbedded });
      try {
        await provide(await site.start());
      } finally {
        await site.dispose();
      }
    },
    { scope: "worker", timeout: 120_000 },
  ],

  api: ({ site }, provide) => provide(site.api),
  join: ({ api }, provide) => provide(api.join),

  /**
   * `publish(files)` replaces the shared site's config until the test ends. Files are given as
   * data.
   */
  async publish({ site }, provide) {
    // Pages take up to a second to see a new config. A unique site name shows when they have.
    let name;
    const served = () => expect.poll(async () => (await fetch(`${site.url}/login`)).text());
    await provide(async ({ config, ...files }) => {
      name = uniqueName("Site");
      const named = { ...files, config: { ...config, web: { ...config?.web, name } } };
      await site.cli("config", "publish", site.configFolder(named));
      await served().toContain(name);
    });
    if (!name) return;
    await site.cli("config", "publish", site.settings.CLASSEUR_CONFIG_DIR);
    await served().not.toContain(name);
  },

  /** `newSite(options)` creates a site for this test alone. The test must start it. */
  // Playwright insists on a destructuring pattern, even an empty one.
  async newSite({}, provide) {
    const sites = [];
    await provide(async (options) => {
      sites.push(await createSite(options));
      return sites.at(-1);
    });
    for (const site of sites) await site.dispose();
  },

  /**
   * `pageAt(url)` opens a page in a new browser profile. The test fails at any fault that `guard`
   * finds. New rewards appear over the page only with the option `showsRewards`.
   */
  async pageAt({ browser, locale }, provide) {
    const contexts = [];
    const faults = [];
    await provide(async (url, { showsRewards, ...options } = {}) => {
      // Without the header, `page.request` would name no language and get the site's own.
      const extraHTTPHeaders = {
        "accept-language": options.locale ?? locale,
        ...options.extraHTTPHeaders,
      };
      const context = await browser.newContext({ baseURL: url, ...options, extraHTTPHeaders });
      contexts.push(context);
      await guard(context, url, faults);
      if (!showsRewards) await context.addInitScript(hideRewards);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  visitorPage: ({ pageAt, site }, provide) => provide((options) => pageAt(site.url, options)),
  page: async ({ visitorPage }, provide) => provide(await visitorPage()),

  /** A new page, signed in as the player and showing the vault. */
  playerPage: ({ visitorPage, api }, provide) =>
    provide(async (player, options) => {
      const page = await visitorPage(options);
      await signInByLink(page, await api.loginLink(player));
      return page;
    }),

  /**
   * `staffPage(role)` makes a "staff" or "admin" account. It returns `{ page, name }`, signed in
   * and on /account.
   */
  staffPage: ({ visitorPage, site }, provide) =>
    provide(async (role, options) => {
      const name = uniqueName(role);
      const [page, invitation] = await Promise.all([
        visitorPage(options),
        site.cli("invite", name, "--role", role),
      ]);
      await acceptInvitation(page, invitation);
      return { page, name };
    }),
});
