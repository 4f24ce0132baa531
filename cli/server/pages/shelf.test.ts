import { expect, test } from "vitest";
import { Shelf } from "./shelf";

const copyOf = (page) => ({ horizon: 1, stamp: "", startedMs: 0, page });
const pageOf = (bytes) => Promise.resolve({ stencil: { blocks: Buffer.alloc(bytes) } });

test("keeps within its size, and drops the copies that were used least recently", async () => {
  const shelf = new Shelf(100_000);
  for (let number = 0; number < 50; number++) {
    const copy = copyOf(pageOf(20_000));
    shelf.put(`page ${number}`, copy);
    await copy.page;
    shelf.get("page 0");
    expect(shelf.bytes).toBeLessThanOrEqual(100_000);
  }
  const kept = [0, 1, 46, 47, 48, 49].filter((number) => shelf.get(`page ${number}`));
  expect(kept).toEqual([0, 47, 48, 49]);
});

test("frees the room of a copy whose time is up", async () => {
  const shelf = new Shelf(100_000);
  shelf.put("brief", copyOf(pageOf(20_000)), 1);
  shelf.put("lasting", copyOf(pageOf(10_000)));
  await expect.poll(() => shelf.bytes).toBe(10_000 + 4096 + 2 * "lasting".length);
});

test("counts a long address against its size", () => {
  const shelf = new Shelf(100_000);
  for (let number = 0; number < 50; number++)
    shelf.put(`${number}`.padEnd(15_000), copyOf(new Promise(() => {})));
  expect(shelf.get("46".padEnd(15_000))).toBeUndefined();
});

test("forgets a page that failed, and every page once the config changes", async () => {
  const shelf = new Shelf(100_000);
  const [config, pages] = [
    {},
    [pageOf(1), Promise.resolve(undefined), Promise.reject(new Error())],
  ];
  shelf.baseOn(config);
  pages.forEach((page, index) => shelf.put(`${index}`, copyOf(page)));
  await Promise.allSettled(pages);
  shelf.baseOn(config);
  expect(["0", "1", "2"].filter((key) => shelf.get(key))).toEqual(["0", "1"]);
  shelf.baseOn({});
  expect(shelf.bytes).toBe(0);
});
