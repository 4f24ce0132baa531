import { sql } from "drizzle-orm";

/** A subquery. The offers of these players stay open, but nobody is shown them. */
export const FROZEN_PLAYERS = sql`(select uuid from players where frozen)`;
