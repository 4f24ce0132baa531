import { buildResourcePack } from "@/lib/admin/import-export/resource-pack";
import { OPERATOR } from "@/lib/platform/base/actor";
import { writePrivateFile } from "@/lib/platform/base/durable-files";
import type { Steps } from "@/lib/platform/base/progress";
import type { Context } from "@/lib/platform/db/context";

export async function writeResourcePack(
  context: Context,
  file: string,
  steps?: Steps,
  stopping?: AbortSignal,
) {
  const onProgress = steps?.("Drawing the pictures");
  const { zip, sha1 } = await buildResourcePack(context, OPERATOR, (done, total) => {
    stopping?.throwIfAborted();
    onProgress?.(done, total);
  });
  await writePrivateFile(file, (handle) => handle.writeFile(zip));
  return { sha1 };
}
