import { Boxes } from "lucide-react";
import { searchWorth, tiersOf } from "@/lib/modules/skyblock/views/worth";
import { itemName } from "@/module-kit/items";
import { skyContext } from "../context";
import { BlockIcon, VALUE_DIGITS } from "./block-rows";

const MOST_EXAMPLES = 3;
const MOST_FOUND = 30;

async function Line({ blocks, text, value }: { blocks: string[]; text: string; value: number }) {
  const { format } = await skyContext();
  return (
    <li className="flex-nowrap gap-x-3">
      <span className="flex min-h-9 min-w-9 shrink-0 items-center justify-center -space-x-3">
        {blocks.length === 0 && <Boxes className="text-muted" />}
        {blocks.map((block) => (
          <BlockIcon key={block} item={block} />
        ))}
      </span>
      <span className="min-w-0 flex-1 wrap-anywhere">{text}</span>
      <b className="text-base tabular-nums">{format.number(value, VALUE_DIGITS)}</b>
    </li>
  );
}

/** Every value that the settings give, with a few of its blocks. */
export async function Tiers() {
  const { t, locale, settings } = await skyContext();
  const shares = {
    slab: settings.slab_share,
    stairs: settings.stairs_share,
    wall: settings.wall_share,
    fence: settings.fence_share,
  };
  const listed = tiersOf(settings).map(({ value, examples, count }) => {
    const blocks = examples.slice(0, MOST_EXAMPLES);
    const names = blocks.map((block) => itemName(block, locale)).join(", ");
    const text = t("skyblock.pages.worth.examples", { names, more: count - blocks.length });
    return { blocks, text, value };
  });
  const others = {
    blocks: [],
    text: t("skyblock.pages.worth.other"),
    value: settings.unlisted_value,
  };
  const lines = [...listed, others].sort((a, b) => b.value - a.value);
  return (
    <>
      <ul className="rows">
        {lines.map((line) => (
          <Line key={line.text} {...line} />
        ))}
      </ul>
      <p className="text-sm text-muted">{t("skyblock.pages.worth.cuts", shares)}</p>
    </>
  );
}

export async function FoundBlocks({ search }: { search: string }) {
  const { t, locale, settings } = await skyContext();
  const found = searchWorth(settings, search, locale);
  if (found.length === 0) return <p className="sky-empty">{t("skyblock.pages.worth.noMatch")}</p>;
  return (
    <>
      <ul className="rows">
        {found.slice(0, MOST_FOUND).map(({ block, value }) => (
          <Line key={block} blocks={[block]} text={itemName(block, locale)} value={value} />
        ))}
      </ul>
      {found.length > MOST_FOUND && (
        <p className="text-sm text-muted">
          {t("skyblock.pages.worth.more", { count: found.length - MOST_FOUND })}
        </p>
      )}
    </>
  );
}
