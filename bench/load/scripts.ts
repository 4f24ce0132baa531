import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { distinct, sum } from "@/lib/platform/base/lists";
import type { Server } from "../serve";
import { pageCall, send } from "./client";
import { binderPath } from "./pages";
import type { Stage } from "./stage";

const PATHS = `/ /account /binder /inbox /leaderboards /market /market/history /market/items
  /market/items/card/nature_cow /market/mine /market/orders /objectives /players /shop /shop/cards
  /shop/recycling /showcase /titles /trades /vault /vault/game /vault/money`.split(/\s+/);

/**
 * The gzipped size of all the scripts named in a page's HTML or React payload. Polyfills for old
 * browsers are left out.
 */
async function scriptKilobytes(url: string, path: string, cookie: string): Promise<number> {
  const html = (await send(url, pageCall(path, cookie))).answer.toString();
  const named = html
    .replace(/<script[^>]* nomodule[^>]*>/gi, "")
    .match(/static\/chunks\/[^"\\?]+\.js/g);
  assert.ok(named, `${path} has no script.`);
  const scripts = distinct(named.map(decodeURIComponent)).map((file) =>
    send(url, pageCall(`/_next/${encodeURI(file)}`, cookie)),
  );
  return sum((await Promise.all(scripts)).map(({ answer }) => gzipSync(answer).length)) / 1000;
}

/** For each player page, how many more kB of gzipped JavaScript it loads than the empty page. */
export async function firstLoadJs(stage: Stage, baseline: Server): Promise<Record<string, number>> {
  const { name, cookie } = stage.visitors[0] ?? assert.fail();
  const trades = (await send(stage.url, pageCall("/trades", cookie))).answer.toString();
  const trade = /href="(\/trades\/\d+)"/.exec(trades)?.[1] ?? assert.fail("No trade is listed.");
  const own = [`/players/${name}`, `/players/${name}/binder`, binderPath(name), trade];
  const empty = await scriptKilobytes(baseline.url, "/", "");
  const above: Record<string, number> = {};
  for (const path of [...PATHS, ...own, `${binderPath(name)}?card=nature_cow`]) {
    const label = path.replace(name, "{name}").replace(/\d+$/, "{id}");
    above[label] = (await scriptKilobytes(stage.url, path, cookie)) - empty;
  }
  above["/login"] = (await scriptKilobytes(stage.url, "/login", "")) - empty;
  return above;
}
