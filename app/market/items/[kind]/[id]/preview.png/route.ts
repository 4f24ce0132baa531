import { itemPreview } from "@/components/previews/item-preview";
import { servePreview } from "@/components/previews/serve-preview";
import { isMirror } from "@/components/shell/page-context";
import { itemField } from "@/lib/contracts/protocol/fields";
import { behindAlias } from "@/lib/features/market/card-aliases";
import { Refusal } from "@/lib/platform/base/refusal";

interface Context {
  params: Promise<{ kind: string; id: string }>;
}

export const GET = (request: Request, { params }: Context) =>
  servePreview(request, async (asked) => {
    const { kind, id } = await params;
    const asset = itemField.safeParse(`${kind}:${id}`).data;
    const preview =
      asset && !(await isMirror()) && (await itemPreview(asked, behindAlias(asked.catalog, asset)));
    if (!preview) throw new Refusal("not_found", "This item has no public page.");
    return preview;
  });
