import { publicPull, pullWords } from "@/components/opening/shared-pull";
import { cardPreview } from "@/components/previews/card-preview";
import { servePreview } from "@/components/previews/serve-preview";
import { shownName } from "@/lib/core/players/names";
import { Refusal } from "@/lib/platform/base/refusal";

/** Shows the best card of a pull. */
export const GET = (request: Request, { params }: { params: Promise<{ code: string }> }) =>
  servePreview(request, async (asked) => {
    const pull = await publicPull(asked.catalog, (await params).code);
    if (!pull) throw new Refusal("not_found", "No public pull has this address.");
    const { player, cards } = pull;
    const { source } = pullWords(asked, pull);
    return {
      ...cardPreview(asked, cards[0].card, cards[0].holo),
      uuid: player.uuid,
      note: `${asked.t("pull.by", { name: shownName(player) })} · ${source}`,
    };
  });
