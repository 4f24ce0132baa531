import { CONFIG_FILES } from "@/lib/content/catalog/finding";
import { jsonSchemaOf } from "@/lib/content/config/json-schema";
import { chooseLocale } from "@/lib/platform/i18n/locales";

/**
 * Serves a config file's JSON Schema to anyone, because a text editor cannot sign in. A schema
 * reveals nothing about this site's config.
 */
export async function GET(request: Request, { params }: { params: Promise<{ file: string }> }) {
  const { file } = await params;
  const name = CONFIG_FILES.find((known) => `${known}.json` === file);
  if (!name) {
    const known = CONFIG_FILES.map((other) => `${other}.json`).join(", ");
    return new Response(`The schemas are ${known}.\n`, { status: 404 });
  }
  const locale = chooseLocale(new URL(request.url).searchParams.get("lang") ?? undefined, "");
  return Response.json(jsonSchemaOf(name, locale), {
    headers: { "access-control-allow-origin": "*", "cache-control": "public, max-age=3600" },
  });
}
