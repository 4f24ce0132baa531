import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ANY_PLAYER, DRAFT_HEADER, leaveBlank, openDrafts } from "@/lib/core/auth/page-drafts";
import { draftPage, fillPage } from "./drafted-page";

/** Drafts a page with a renderer that writes what `page` returns. */
const draft = (page) =>
  draftPage(
    async ({ headers }, response) =>
      response.end(page(openDrafts.get(headers[DRAFT_HEADER]), response)),
    "/market",
    {},
    { viewer: ANY_PLAYER },
  );

const script = (nonce, data) =>
  `<script nonce="${nonce}">self.__next_f.push([1,"${data}"])</script>`;

test("each answer has its own nonce and values, even where Next.js cut a mark in two", async () => {
  const page = await draft((open, response) => {
    const { token } = open;
    const mark = leaveBlank(open, ({ player }) => player.name);
    response.setHeader("link", `</a.css>; nonce="${token}"`);
    return `é${script(token, mark.slice(0, 9))}${script(token, mark.slice(9))}`;
  });
  for (const [nonce, name, encoded] of [
    ["one", "Alice", "%22Alice%22"],
    ["two", "</script>", "%22%3C%2Fscript%3E%22"],
  ]) {
    const { headers, body } = await fillPage(page, nonce, { player: { name } });
    expect(String(gunzipSync(body))).toBe(`é${script(nonce, encoded)}`);
    expect(headers.link).toBe(`</a.css>; nonce="${nonce}"`);
  }
  expect(openDrafts.size).toBe(0);
});

test.each([
  ["a redirect", (_, response) => void (response.statusCode = 307)],
  ["a page that sets a cookie", (_, response) => void response.setHeader("set-cookie", "a=b")],
  ["an error inside a payload", () => '0:{}\n1a:E{"digest":"NEXT_REDIRECT"}\n'],
  ["a shared page that asked for its viewer", (open) => void (open.needsViewer = true)],
  ["a page that lost a mark", (open) => leaveBlank(open, () => 1).slice(1)],
])("%s is not kept", async (_, page) => {
  expect(await draft(page)).toBeUndefined();
});
