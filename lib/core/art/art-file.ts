import { LRUCache } from "lru-cache";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { UUID_PATTERN } from "@/lib/contracts/minecraft/identity";
import { readItemFile } from "@/lib/contracts/minecraft/items/picture-address";
import { findPlayer } from "@/lib/core/players/queries";
import { RARITIES } from "@/lib/platform/base/rarity";
import type { Db } from "@/lib/platform/db/database";
import { backAddress, ICON_ADDRESSES } from "./addresses";
import { brandPicture } from "./brand-pictures";
import { drawAvatar } from "./draw/avatar";
import { drawBack } from "./draw/back";
import { drawCoin, drawDust, drawLogo } from "./draw/icons";
import type { Pixmap } from "./draw/pixmap";
import { findPicture } from "./gallery";
import { drawItem } from "./items/draw-item";
import { toSvg } from "./items/to-svg";
import { toPng } from "./png";
import { encodePicture, type Encoded } from "./render-picture";

const FIXED_PICTURES = new Map<string, () => Pixmap>([
  [ICON_ADDRESSES.logo, drawLogo],
  [ICON_ADDRESSES.dust, drawDust],
  [ICON_ADDRESSES.money, drawCoin],
  ...[null, ...RARITIES].map((rarity) => [backAddress(rarity), () => drawBack(rarity)] as const),
]);

const encoded = new LRUCache<string, Encoded>({
  maxSize: 64 * 1024 * 1024,
  sizeCalculation: ({ bytes }) => bytes.length + 2000,
});

function avatarOwner(file: string): string | undefined {
  const uuid = /^avatar-(.+)\.png$/.exec(file)?.[1] ?? "";
  return UUID_PATTERN.test(uuid) ? uuid : undefined;
}

/** The address to fetch an avatar from, if the admin has set `web.skin_url` to replace ours. */
export async function skinAddress(
  db: Db,
  { settings }: Catalog,
  file: string,
): Promise<string | undefined> {
  const uuid = avatarOwner(file);
  const player = uuid && settings.web.skin_url ? await findPlayer(db, uuid) : undefined;
  return (
    player &&
    settings.web.skin_url
      .replaceAll("{uuid}", player.uuid)
      .replaceAll("{name}", encodeURIComponent(player.name))
  );
}

async function makeFile(db: Db, catalog: Catalog, file: string): Promise<Encoded | undefined> {
  const picture = findPicture(catalog, file);
  if (picture) return encodePicture(db, picture);
  const item = readItemFile(file);
  if (item)
    return {
      bytes: Buffer.from(toSvg(drawItem(item.name, item))),
      type: "image/svg+xml",
      isStandIn: false,
    };
  const uuid = avatarOwner(file);
  const pixmap = uuid ? drawAvatar(uuid) : FIXED_PICTURES.get(`/art/${file}`)?.();
  if (!pixmap) return brandPicture(db, catalog.settings.web, `/art/${file}`);
  return { bytes: await toPng(pixmap), type: "image/png", isStandIn: false };
}

/** The image behind `/art/<file>`. */
export async function artFile(db: Db, catalog: Catalog, file: string) {
  // A picture that was served earlier may since have been hidden, with the rest of its event.
  if (catalog.whole && !findPicture(catalog, file) && findPicture(catalog.whole, file))
    return undefined;
  const image = encoded.get(file) ?? (await makeFile(db, catalog, file));
  if (image && !image.isStandIn) encoded.set(file, image);
  return image;
}
