import postgres from "postgres";
import { startPostgres } from "../../test/throwaway-postgres";
import { test as base } from "./fixtures";

export const test = base.extend({
  /** A PostgreSQL for this test alone, which it may stop or freeze. `sql` is connected to it. */
  async database({}, provide) {
    const server = await startPostgres();
    base.skip(!server, "This machine has no PostgreSQL.");
    const sql = postgres(server.url(), { backoff: 0.1, onnotice() {} });
    await provide({ ...server, sql });
    await sql.end({ timeout: 0 });
    await server.stop();
  },
});

export const METRICS_KEY = "metrics-key-of-the-tests";

export const scrape = async (site, key = METRICS_KEY) =>
  fetch(`${site.url}/metrics`, { headers: { authorization: `Bearer ${key}` } });
