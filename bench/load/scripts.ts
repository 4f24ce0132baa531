import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { distinct, sum } from "@/lib/platform/base/lists";
import type { Server } from "../serve";
import { apiCall, pageCall, send, sendJson } from "./client";
import { binderPath } from "./pages";
import type { Stage } from "./stage";

const PATHS = `/ /account /binder /inbox /leaderboards /market /market/auctions /market/history
  /market/items /market/items/card/nature_cow /market/mine /market/orders /market/prices /objectives
  /players /shop /shop/cards /shop/recycling /shop/sets /shop/sets/nature /showcase /titles /trades
  /vault /vault/game /vault/money`.split(/\s+/);

/** Starts an auction for the last of the signed-in players, and returns the address of its page. */
async function auctionPath({ url, key, visitors }: Stage): Promise<string> {
  const seller = `/api/v1/players/${visitors.at(-1)?.uuid}`;
  const stack = { asset: "card:nature_cow", amount: 1 };
  const terms = { ...stack, startPrice: 10, currency: "dust", seconds: 3600 };
  await send(url, apiCall(`${seller}/grants`, key, stack));
  const { id } = await sendJson<{ id: number }>(url, apiCall(`${seller}/auctions`, key, terms));
  return `/market/auctions/${id}`;
}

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
  const others = [await auctionPath(stage), `${binderPath(name)}?card=nature_cow`];
  for (const path of [...PATHS, ...own, ...others]) {
    const label = path.replace(name, "{name}").replace(/\d+$/, "{id}");
    above[label] = (await scriptKilobytes(stage.url, path, cookie)) - empty;
  }
  above["/login"] = (await scriptKilobytes(stage.url, "/login", "")) - empty;
  return above;
}
