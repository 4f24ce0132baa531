/** A smaller difference is the time that the request took. */
const TOLERANCE_MS = 5000;

/** Turns the times of a server's batch into the site's time. None is in the future, or before 1970. */
export function siteTimeFor(now: Date, sentAt: string | undefined) {
  const lag = sentAt === undefined ? 0 : now.getTime() - Date.parse(sentAt);
  const shift = Math.abs(lag) > TOLERANCE_MS ? lag : 0;
  return (at: string) => new Date(Math.max(0, Math.min(Date.parse(at) + shift, now.getTime())));
}
