import { pageContext } from "@/components/shell/page-context";
import { textOf } from "@/components/ui/styled-text";
import type { Asset } from "@/lib/platform/base/asset";

/** A few small cards, and how many more there are. */
export async function CardStrip({
  title,
  assets,
  max = 4,
}: {
  title: string;
  assets: readonly Asset[];
  max?: number;
}) {
  const { view } = await pageContext();
  return (
    <div>
      <p className="mb-1 text-xs text-muted">{title}</p>
      <p className="flex flex-wrap items-center gap-1.5 [--zoom:1]">
        {assets
          .slice(0, max)
          .map(view)
          .map(({ asset, art, name }) => (
            <img
              key={asset}
              src={art}
              alt={textOf(name)}
              title={textOf(name)}
              className="card-art"
            />
          ))}
        {assets.length > max && <span className="badge">+{assets.length - max}</span>}
      </p>
    </div>
  );
}
