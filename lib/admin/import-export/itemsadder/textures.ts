import { z } from "zod";
import { decodeText } from "@/lib/content/config/encodings";
import { MAX_FILE_BYTES } from "@/lib/content/config/yaml/limits";
import type { Frame } from "@/lib/core/art/read-image";
import { distinct, groupBy } from "@/lib/platform/base/lists";
import type { SourceFile } from "../extract-files";
import type { Look, CustomItem } from "./read-items";

const MAX_PARENTS = 8;
const MAX_FACES = 32;

const modelSchema = z.object({
  parent: z.string().optional(),
  textures: z
    .record(
      z.string(),
      z.union([z.string(), z.object({ sprite: z.string() }).transform(({ sprite }) => sprite)]),
    )
    .default({}),
});

const side = z.int().positive().optional();
const animationSchema = z.object({ animation: z.object({ width: side, height: side }) });

/**
 * The subfolders of an ItemsAdder content folder that may hold a namespace's textures and models.
 */
const layouts = (namespace: string) =>
  ["resourcepack/", "resource_pack/", ""].flatMap((folder) => [
    `${folder}assets/${namespace}/`,
    `${folder}${namespace}/`,
  ]);

/**
 * Every folder that contains `path`, nearest first. An item's YAML file may lie at any depth in its
 * content folder, so any of these may be that folder.
 */
const foldersAbove = (path: string) =>
  ["", ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))].reverse();

const readText = async (file: SourceFile | undefined) =>
  file && file.size <= MAX_FILE_BYTES ? decodeText(await file.read()) : "";

function parseJson<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/**
 * Finds the image of an item, following its models where needed. `itemFiles` maps the path of each
 * ItemsAdder file to its namespace.
 */
export function textureFinder(sources: readonly SourceFile[], itemFiles: Map<string, string>) {
  const files = new Map(sources.map((file) => [file.path.toLowerCase(), file]));
  const roots = new Map(
    [...groupBy(itemFiles, ([, namespace]) => namespace)].map(([namespace, declaring]) => [
      namespace,
      distinct(declaring.flatMap(([path]) => foldersAbove(path))),
    ]),
  );

  function locate(item: CustomItem, { kind, reference }: Look): SourceFile | undefined {
    const [name = "", namespace = item.namespace] = reference.toLowerCase().split(":").reverse();
    const extension = kind === "textures" ? ".png" : ".json";
    const ending = `${kind}/${name.endsWith(extension) ? name : name + extension}`;
    const near = foldersAbove(item.path);
    const declaring = namespace === item.namespace ? near : (roots.get(namespace) ?? []);
    for (const root of [...near, ...(roots.get(namespace) ?? [])]) {
      for (const layout of [...(declaring.includes(root) ? [""] : []), ...layouts(namespace)]) {
        const file = files.get((root + layout + ending).toLowerCase());
        if (file) return file;
      }
    }
    return undefined;
  }

  async function follow(item: CustomItem, look: Look, depth = 0): Promise<SourceFile | undefined> {
    const file = depth <= MAX_PARENTS ? locate(item, look) : undefined;
    if (!file || look.kind === "textures") return file;
    const next = (kind: Look["kind"], reference: string | undefined) =>
      reference ? follow(item, { kind, reference }, depth + 1) : undefined;
    const text = await readText(file);
    // An item definition may choose among several models. The first one is used.
    if (look.kind === "items") return next("models", /"model"\s*:\s*"([^"]+)"/.exec(text)?.[1]);
    const { parent, textures = {} } = parseJson(modelSchema, text) ?? {};
    const { layer0, particle, ...faces } = textures;
    // A model may name Minecraft's own textures, which are not in the upload, so each is tried.
    for (const reference of [layer0, ...Object.values(faces).slice(0, MAX_FACES), particle]) {
      const texture = await next("textures", reference);
      if (texture) return texture;
    }
    return layer0 ? undefined : next("models", parent);
  }

  return {
    async textureOf(item: CustomItem): Promise<SourceFile | undefined> {
      for (const look of item.looks) {
        const file = await follow(item, look);
        if (file) return file;
      }
      return undefined;
    },

    /**
     * The frame size of an animated texture, which is a strip of frames. Undefined for a still one.
     */
    async frameOf({ path }: SourceFile): Promise<Frame | undefined> {
      const meta = await readText(files.get(`${path.toLowerCase()}.mcmeta`));
      return parseJson(animationSchema, meta)?.animation;
    },
  };
}
