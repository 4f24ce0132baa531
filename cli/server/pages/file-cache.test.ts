import { expect, test, vi } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { createWorld } from "@/test/world";
import { capture } from "./capture";
import { cacheFiles } from "./file-cache";

test("keeps a public file until the config changes, and nothing else", async () => {
  const world = await createWorld();
  await liveCatalog(world.db);
  const render = vi.fn(async ({ url, headers }, response) => {
    response.setHeader("cache-control", url.includes("face") ? "private" : "public, max-age=60");
    response.end(`${url} for ${headers.cookie ?? "anyone"}`);
  });
  const sendFile = cacheFiles(world.db, render);
  async function get(url, headers = {}) {
    const serve = async (request, response) =>
      (await sendFile(request, response)) || response.end("left to Next.js");
    return String((await capture(serve, url, { cookie: "Alice", ...headers })).body);
  }

  for (let time = 0; time < 2; time++) {
    expect(await get("/art/cow.png")).toBe("/art/cow.png for anyone");
    expect(await get("/art/face.png")).toBe("left to Next.js");
    expect(await get("/art/cow.png", { "if-none-match": "1" })).toBe("left to Next.js");
    expect(await get("/schemas/cards.json")).toBe("left to Next.js");
  }
  expect(render).toHaveBeenCalledTimes(2);
  await world.publish({}, "web: { public: false }\n");
  await liveCatalog(world.db);
  await get("/art/cow.png");
  expect(render).toHaveBeenCalledTimes(3);
});
