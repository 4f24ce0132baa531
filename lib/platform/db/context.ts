import type { Random } from "@/lib/platform/base/random";
import type { Db } from "./database";

/** What a command needs from the world. Tests pass their own clock and random source. */
export interface Context {
  db: Db;
  now: () => Date;
  random: Random;
  /** The origin that links are built from; never a request's host. */
  siteUrl: string;
}
