import { randomUUID } from "node:crypto";
import type { IncomingHttpHeaders, OutgoingHttpHeaders } from "node:http";
import {
  DRAFT_HEADER,
  openDrafts,
  type Blank,
  type PageDraft,
  type Reading,
} from "@/lib/core/auth/page-drafts";
import { capture, type Renderer } from "./capture";
import { cutStencil, fillStencil, type Stencil } from "./stencil";

/** A rendered page, with gaps for the nonce and for what differs from one answer to the next. */
export interface DraftedPage {
  token: string;
  headers: OutgoingHttpHeaders;
  stencil: Stencil;
  /** For each gap, the index of its blank, or undefined for the nonce. */
  gaps: (number | undefined)[];
  blanks: Blank[];
}

/**
 * A row of React's payload that carries an error, a redirect or a 404, which come with status 200
 * when a link is followed. Or a part of the payload in base64, where a mark could not be found.
 */
const UNFIT = /(?:^|\n)[0-9a-f]+:E\{|__next_f\.push\(\[3,/;

/** Renders a page. Returns undefined unless the result is a plain success that may be reused. */
export async function draftPage(
  render: Renderer,
  url: string,
  headers: IncomingHttpHeaders,
  audience: Pick<PageDraft, "viewer" | "notices">,
): Promise<DraftedPage | undefined> {
  const token = randomUUID().replaceAll("-", "");
  const draft: PageDraft = { ...audience, token, blanks: [] };
  openDrafts.set(token, draft);
  const policy = { "content-security-policy": `script-src 'nonce-${token}'` };
  const answer = await capture(render, url, {
    ...headers,
    ...policy,
    [DRAFT_HEADER]: token,
  }).finally(() => openDrafts.delete(token));
  // Latin-1 maps each byte to one character and back, much faster than decoding UTF-8.
  const text = answer.body.toString("latin1");
  if (answer.status !== 200 || answer.headers["set-cookie"] || draft.needsViewer) return undefined;
  if (UNFIT.test(text)) return undefined;

  // Next.js cuts the payload into many scripts, and may cut a mark in two. So join them first.
  const seam = `"])</script><script nonce="${token}">self.__next_f.push([1,"`;
  const [first = "", ...rest] = text.replaceAll(seam, "").split(token);
  const marks = rest.map((run) => /^-(\d+)-/.exec(run));
  const gaps = marks.map((mark) => (mark ? Number(mark[1]) : undefined));
  if (draft.blanks.some((_, index) => !gaps.includes(index))) return undefined;
  const runs = [first, ...rest.map((run, index) => run.slice(marks[index]?.[0].length))];
  const stencil = await cutStencil(runs.map((run) => Buffer.from(run, "latin1")));
  return { token, headers: answer.headers, stencil, gaps, blanks: draft.blanks };
}

/** One answer from a drafted page. Its body is gzip. */
export async function fillPage(page: DraftedPage, nonce: string, reading: Reading) {
  const values = await Promise.all(page.blanks.map((blank) => blank(reading)));
  // URL-encoded text needs no escaping in HTML, in a script or in JSON.
  const filled = values.map((value) => Buffer.from(encodeURIComponent(JSON.stringify(value))));
  const nonceBytes = Buffer.from(nonce);
  const fillings = page.gaps.map((index) => filled[index ?? -1] ?? nonceBytes);
  const { link } = page.headers;
  return {
    headers: {
      ...page.headers,
      ...(link && { link: String(link).replaceAll(page.token, nonce) }),
    },
    body: fillStencil(page.stencil, fillings),
  };
}
