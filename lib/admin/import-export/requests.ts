import { z } from "zod";
import { textsSchema } from "@/lib/content/config/file-names";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Upload } from "./extract-files";

export const draftSchema = textsSchema(z.string());

/** An uploaded file's name cannot include its folder, so `paths` gives each file's full path. */
const detailsSchema = z.object({ draft: draftSchema, paths: z.array(z.string()).default([]) });

async function readForm(body: Buffer, contentType: string) {
  try {
    const headers = { "content-type": contentType };
    const form = await new Response(new Uint8Array(body), { headers }).formData();
    const details = form.get("details") ?? '{"draft":{}}';
    return {
      files: form.getAll("file").filter((file) => typeof file !== "string"),
      details: JSON.parse(typeof details === "string" ? details : await details.text()) as unknown,
    };
  } catch {
    throw new Refusal("invalid_input", 'Send a form with "file" parts and JSON "details".');
  }
}

export async function readImportForm(body: Buffer, contentType: string) {
  const { files, details } = await readForm(body, contentType);
  const { draft, paths } = parseInput(detailsSchema, details);
  const uploads = files.map(async (file, index): Promise<Upload> => ({
    path: paths[index] ?? file.name,
    bytes: Buffer.from(await file.arrayBuffer()),
  }));
  return { draft, uploads: await Promise.all(uploads) };
}
