const isForRouter = (url) => url.searchParams.has("_rsc");

/** Lists the pages that the site is asked to render from now on. A prefetch ends with " ahead". */
export function watchRenders(page) {
  const renders = [];
  page.on("request", (request) => {
    const url = new URL(request.url());
    if (request.isNavigationRequest()) renders.push(`${url.pathname} document`);
    if (isForRouter(url))
      renders.push(url.pathname + ("x-prefetch" in request.headers() ? " ahead" : ""));
  });
  return renders;
}

/** Answers the router's requests as a site past its capacity does, until `end` is called. */
export async function overload(page, matches = isForRouter) {
  const busy = { refused: 0, isOver: false, end: () => (busy.isOver = true) };
  await page.route(matches, (route) => {
    if (busy.isOver) return route.continue();
    busy.refused++;
    return route.fulfill({ status: 503, headers: { "retry-after": "1" }, body: "Busy" });
  });
  return busy;
}

/** Does `act`, and waits until the prefetch that it causes has been answered. */
export async function prefetchBy(page, act) {
  const answered = page.waitForResponse((one) => "x-prefetch" in one.request().headers());
  await act();
  await (await answered).finished();
}
