import { causesOf } from "./causes";
import { errorCode } from "./operator-error";

/** The Retry-After that clients get while the database is down. */
export const OUTAGE_RETRY_SECONDS = 5;

/** The driver's codes for a lost connection, and PostgreSQL's for a server that stops or starts. */
const CONNECTION_LOST = /^(CONNECTION_(CLOSED|DESTROYED|ENDED)|CONNECT_TIMEOUT|57P0[123]|0800\d)$/;
const TOO_MANY_CONNECTIONS = "53300";

/**
 * Marks an error as coming from the database's socket. A code such as ECONNREFUSED does not say
 * which socket failed.
 */
export const markAsOutage = (error: Error): Error => Object.assign(error, { isOutage: true });

export const isConnectionLoss = (error: unknown): boolean =>
  causesOf(error).some(
    (cause) =>
      cause instanceof Error &&
      ("isOutage" in cause || CONNECTION_LOST.test(errorCode(cause) ?? "")),
  );

/**
 * Whether the error means that the database was out of reach. A commit may still have gone through,
 * so retry with the same idempotency key.
 */
export const isOutage = (error: unknown): boolean =>
  isConnectionLoss(error) ||
  causesOf(error).some((cause) => errorCode(cause) === TOO_MANY_CONNECTIONS);
