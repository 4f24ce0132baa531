import { artInUse, type ArtUse } from "@/lib/content/catalog/art-in-use";
import { hashesIn, imageHashOf } from "@/lib/content/catalog/art-reference";
import { loadConfig, type ConfigTexts } from "@/lib/content/config/load-config";
import { imageStore } from "@/lib/core/art/images";
import { MAX_IMAGE_MEGABYTES } from "@/lib/core/art/limits";
import { DETAILED_SIDE, readImage } from "@/lib/core/art/read-image";
import type { OnProgress } from "@/lib/platform/base/progress";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { SourceFile } from "./extract-files";
import type { readItems } from "./itemsadder/read-items";
import { textureFinder } from "./itemsadder/textures";
import { MAX_NEW_PICTURES } from "./limits";
import { IMAGE_EXTENSION, matchPictures, stemOf } from "./match-pictures";
import type { FoundPicture, LoosePicture, Skipped } from "./report";

type CustomItems = Awaited<ReturnType<typeof readItems>>;

const keyOf = ({ file, id, key }: Omit<ArtUse, "art">) => `${file} ${id} ${key}`;

interface Import {
  texts: ConfigTexts;
  sources: readonly SourceFile[];
  /** Whether to store the pictures that match nothing too, so that cards can be made of them. */
  offersCards: boolean;
}

/**
 * Stores the uploaded pictures that `texts` refers to, or that match a card, a pack or a booster.
 */
export async function importPictures(
  context: Context,
  { texts, sources, offersCards }: Import,
  { items, itemFiles }: CustomItems,
  onProgress?: OnProgress,
) {
  const images = sources.filter(({ path }) => IMAGE_EXTENSION.test(path));
  const { draft } = loadConfig(texts);
  const finder = textureFinder(sources, itemFiles);
  const { matched, contested, skipped } = await matchPictures(draft, images, items, (item) =>
    finder.textureOf(item),
  );
  const store = await imageStore(context);
  const kept = new Map<SourceFile, string | undefined>();
  // An export names each picture after its hash, which is also how the config refers to it.
  const named = hashesIn(Object.values(texts));
  const exported = images.filter((image) => named.has(stemOf(image)));
  const wanted = new Set([...exported, ...matched.map(({ image }) => image)]);
  const spare = offersCards
    ? images.filter((image) => !wanted.has(image) && !contested.has(image))
    : [];
  const total = wanted.size + Math.min(spare.length, MAX_NEW_PICTURES);

  /** Reports a bad picture as skipped, so that it does not stop the import of the others. */
  async function readAndStore(file: SourceFile): Promise<string | undefined> {
    const skip = (reason: Skipped["reason"]) => void skipped.push({ subject: file.path, reason });
    if (file.size > MAX_IMAGE_MEGABYTES * 1024 * 1024) return skip("image_too_large");
    try {
      // An exported picture keeps its size, or it would lose its name.
      const side = named.has(stemOf(file)) ? DETAILED_SIDE : undefined;
      const image = await readImage(await file.read(), await finder.frameOf(file), side);
      await store(image);
      return image.art;
    } catch (fault) {
      const code = isRefusal(fault) && fault.code;
      if (code === "invalid_image" || code === "image_too_large") return skip(code);
      throw fault;
    }
  }
  async function keep(file: SourceFile): Promise<string | undefined> {
    if (!kept.has(file)) kept.set(file, await readAndStore(file));
    onProgress?.(kept.size, total);
    return kept.get(file);
  }

  let restored = 0;
  for (const file of exported) {
    const art = await keep(file);
    if (art && imageHashOf(art) === stemOf(file)) restored++;
    else if (art) skipped.push({ subject: file.path, reason: "altered_image" });
  }

  const before = new Map(artInUse(draft).map((used) => [keyOf(used), used.art]));
  const pictures: FoundPicture[] = [];
  for (const { place, image } of matched) {
    const [art, replaces = null] = [await keep(image), before.get(keyOf(place))];
    if (art && replaces && imageHashOf(art) === imageHashOf(replaces)) restored++;
    else if (art) pictures.push({ ...place, art, path: image.path, replaces });
  }
  const loose: LoosePicture[] = [];
  for (const image of spare.slice(0, MAX_NEW_PICTURES)) {
    const art = await keep(image);
    if (art) loose.push({ path: image.path, art });
  }
  for (const image of images.filter((one) => !kept.has(one))) {
    const isLeftOver = offersCards && !contested.has(image);
    skipped.push({
      subject: image.path,
      reason: isLeftOver ? "too_many_pictures" : "unmatched_image",
    });
  }
  return { pictures, loose, restored, skipped };
}
