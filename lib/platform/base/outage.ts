import { causesOf } from "./causes";
import { errorCode } from "./operator-error";

/** What clients are told to wait while the database is away. */
export const OUTAGE_RETRY_SECONDS = 5;

/** The driver's codes for a lost connection, and PostgreSQL's for one that stops or starts. */
const CONNECTION_LOST = /^(CONNECTION_(CLOSED|DESTROYED|ENDED)|CONNECT_TIMEOUT|57P0[123]|0800\d)$/;
const TOO_MANY_CONNECTIONS = "53300";

/** For an error of the database's socket: its code alone could be that of any other. */
export const markAsOutage = (error: Error): Error => Object.assign(error, { isOutage: true });

export const isConnectionLoss = (error: unknown): boolean =>
  causesOf(error).some(
    (cause) =>
      cause instanceof Error &&
      ("isOutage" in cause || CONNECTION_LOST.test(errorCode(cause) ?? "")),
  );

/** The database was out of reach. A commit may still have gone through: retry with the same key. */
export const isOutage = (error: unknown): boolean =>
  isConnectionLoss(error) ||
  causesOf(error).some((cause) => errorCode(cause) === TOO_MANY_CONNECTIONS);
