import { describeReview } from "@/lib/admin/publishing/describe-review";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { reviewDraft } from "@/lib/admin/publishing/review-config";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { latestVersion } from "@/lib/content/config/versions";
import { OPERATOR } from "@/lib/platform/base/actor";
import { translatorFor } from "@/lib/platform/i18n/translator";
import type { Site } from "@/lib/platform/site/site";
import type { Outcome } from "./send-task";

/** The review that the config editor shows before publishing, as lines of text. */
async function reviewOf({ db, now }: Site, files: ConfigTexts): Promise<string[]> {
  const live = await latestVersion(db);
  if (!live) return [];
  const review = await reviewDraft(db, { base: live.id, files, renames: [] }, now());
  return [
    ...describeReview(translatorFor("en"), review).map(({ title, detail }) =>
      [title, detail].filter(Boolean).join("\n  "),
    ),
    ...review.commands.map((command) => `New console command: ${command}`),
  ];
}

export async function reviewFolder(site: Site, files: ConfigTexts): Promise<Outcome> {
  const lines = await reviewOf(site, files);
  const effects = lines.length > 0 ? lines : [translatorFor("en")("publishing.effect.none")];
  return { ok: true, output: [...effects, "Nothing was published."].join("\n") };
}

export async function publishFolder(
  site: Site,
  publication: { files: ConfigTexts; note: string },
): Promise<Outcome> {
  const notes = await reviewOf(site, publication.files);
  const { version, changed } = await publishConfig(site, OPERATOR, publication);
  return { ok: true, output: `Version ${version} is ${changed ? "now" : "already"} live.`, notes };
}
