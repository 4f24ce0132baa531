import { eq, sql } from "drizzle-orm";
import { encode } from "next-auth/jwt";
import { liveCatalog } from "@/lib/content/config/versions";
import { hashNewPassword } from "@/lib/core/auth/passwords";
import { startSession } from "@/lib/core/auth/sessions";
import { accounts } from "@/lib/core/auth/tables";
import { listings } from "@/lib/features/market/tables";
import { newToken } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import { onlyRow } from "@/lib/platform/db/raw";
import { keepFirstValue } from "@/lib/platform/db/site-values";
import { person, regularsIn, type Person, type Size } from "./people";

const COOKIE = "classeur.session";
const SIGNED_IN = 2000;

export type Visitor = Person & { cookie: string };

/**
 * Signs in the players and the admin who send the requests, and lists what is on sale. The players
 * are picked at even intervals among the regulars.
 */
export async function castOf(context: Context, size: Size) {
  const { db, now } = context;
  const secret = await keepFirstValue(db, "session_secret", newToken());
  const signIn = async (subject: Parameters<typeof startSession>[1]) => {
    const token = { sub: await startSession(context, subject) };
    return `${COOKIE}=${await encode({ token, secret, salt: COOKIE })}`;
  };
  const visitors: Visitor[] = [];
  const step = Math.ceil(regularsIn(size) / SIGNED_IN);
  await db.transaction(async () => {
    for (let number = 0; number < regularsIn(size); number += step) {
      const player = person(number);
      visitors.push({ ...player, cookie: await signIn({ player: player.uuid }) });
    }
  });
  const passwordHash = await hashNewPassword(newToken());
  const admin = onlyRow(
    await db
      .insert(accounts)
      .values({ name: "admin", role: "admin", passwordHash, createdAt: now() })
      .returning(),
  );
  const { id, player, price, currency } = listings;
  const stock = await db
    .select({ listing: id, seller: player, price, currency })
    .from(listings)
    .where(eq(listings.state, "open"))
    .orderBy(sql`md5(${id}::text)`);
  const adminCookie = await signIn({ accountId: admin.id });
  return { visitors, adminCookie, stock, catalog: await liveCatalog(db) };
}

export type Cast = Awaited<ReturnType<typeof castOf>>;
