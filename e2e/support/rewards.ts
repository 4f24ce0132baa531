/**
 * Runs in the page, and answers that there is no new reward. Many tests finish a collection by
 * chance, and its celebration would cover what they click. Playwright's own routing is not used,
 * because it turns off the browser's cache.
 */
export function hideRewards() {
  const send = window.fetch;
  window.fetch = (input, init) =>
    input === "/api/new-rewards" ? Promise.resolve(Response.json([])) : send(input, init);
}
