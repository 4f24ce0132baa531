import { and, eq, inArray, lt, not, sql } from "drizzle-orm";
import { artInUse, type ArtUse } from "@/lib/content/catalog/art-in-use";
import { IMAGE_HASH, imageHashOf } from "@/lib/content/catalog/art-reference";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { configDrafts, configVersions } from "@/lib/content/config/tables";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { MAX_STORED_MEGABYTES, UNUSED_IMAGE_DAYS } from "./limits";
import type { CleanImage } from "./read-image";
import { artImages } from "./tables";

type Clocked = Pick<Context, "db" | "now">;

export async function findImage(db: Db, hash: string): Promise<Buffer | undefined> {
  const [row] = await db.select().from(artImages).where(eq(artImages.hash, hash));
  return row?.png;
}

export async function storedHashes(db: Db): Promise<Set<string>> {
  const rows = await db.select({ hash: artImages.hash }).from(artImages);
  return new Set(rows.map(({ hash }) => hash));
}

/** The config's keys that name an image which this site has not stored. */
export async function missingImages(db: Db, catalog: Catalog): Promise<ArtUse[]> {
  const stored = await storedHashes(db);
  return artInUse(catalog).filter(({ art }) => !stored.has(imageHashOf(art)));
}

/**
 * Returns a function that stores images. The free space is measured once, by this call, and the
 * function refuses any image that does not fit in what remains of it.
 */
export async function imageStore({ db, now }: Clocked, megabytes = MAX_STORED_MEGABYTES) {
  const [used] = await db
    .select({ bytes: sql`coalesce(sum(octet_length(${artImages.png})), 0)`.mapWith(Number) })
    .from(artImages);
  let free = megabytes * 1024 * 1024 - (used?.bytes ?? 0);
  return async ({ hash, png }: CleanImage): Promise<void> => {
    const uploadedAt = now();
    const renewed = await db
      .update(artImages)
      .set({ uploadedAt })
      .where(eq(artImages.hash, hash))
      .returning({ hash: artImages.hash });
    if (renewed.length > 0) return;
    if (png.length > free)
      throw new Refusal("art_storage_full", `The ${megabytes} MB for pictures are full.`);
    free -= png.length;
    await db.insert(artImages).values({ hash, png, uploadedAt }).onConflictDoNothing();
  };
}

/** Deletes the uploads older than `UNUSED_IMAGE_DAYS` that no version and no draft names. */
export async function pruneImages({ db, now }: Clocked): Promise<void> {
  const cutoff = addMs(now(), -UNUSED_IMAGE_DAYS * DAY_MS);
  const drafted = sql`(select (regexp_matches(${configDrafts.text}, ${IMAGE_HASH}::text, 'g'))[1] from ${configDrafts})`;
  const isDue = and(
    not(artImages.published),
    lt(artImages.uploadedAt, cutoff),
    not(inArray(artImages.hash, drafted)),
  );
  if ((await db.$count(artImages, isDue)) === 0) return;
  const named = sql`(select distinct (regexp_matches(${configVersions.files}::text, ${IMAGE_HASH}::text, 'g'))[1] from ${configVersions})`;
  await db
    .update(artImages)
    .set({ published: true })
    .where(and(not(artImages.published), inArray(artImages.hash, named)));
  await db.delete(artImages).where(isDue);
}
