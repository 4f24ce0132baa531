import { useId } from "react";
import type { Words } from "@/lib/modules/goods/display/line";
import { nameOf } from "@/lib/modules/goods/market/summary";
import type { ContentsLook, StackLook } from "@/lib/modules/goods/stack/look";
import { Slot } from "./slot";
import { TooltipText } from "./tooltip-text";

const ROW = 9;
const SHULKER_SLOTS = 27;

interface Props {
  contents: ContentsLook;
  words: Words;
}

const counted = (look: StackLook, { locale }: Words) =>
  `${look.count > 1 ? `${look.count} × ` : ""}${nameOf(look, locale)}`;

/** A box keeps its layout. In any other container, or one with odd slots, the stacks close up. */
function slotsOf({ kind, stacks }: ContentsLook): (StackLook | undefined)[] {
  const bySlot = new Map(stacks.map(({ slot, look }) => [slot, look]));
  const isBox =
    kind === "container" &&
    bySlot.size === stacks.length &&
    stacks.every(({ slot }) => slot >= 0 && slot < SHULKER_SLOTS);
  const length = isBox ? SHULKER_SLOTS : Math.ceil(stacks.length / ROW) * ROW;
  return Array.from({ length }, (_, at) => (isBox ? bySlot.get(at) : stacks[at]?.look));
}

function Omitted({ contents: { omitted }, words: { t } }: Props) {
  return omitted ? <p data-tone="note">{t("goods.tooltip.omitted", { count: omitted })}</p> : null;
}

/** What a container inside a container holds. A second grid could not be reached with a pointer. */
function ContentsList({ contents, words }: Props) {
  return (
    <div className="inside">
      {contents.stacks.map(({ look }, index) => (
        <div key={index}>
          {counted(look, words)}
          {look.contents && <ContentsList contents={look.contents} words={words} />}
        </div>
      ))}
      <Omitted contents={contents} words={words} />
    </div>
  );
}

/**
 * A container's slots. Each shows its own tooltip while it is pointed at or has the focus. They are
 * radio buttons, so that the grid is one stop for the Tab key and the arrows move within it, with no
 * script. They belong to no form, so that Enter on one never confirms the purchase around it.
 */
export function Contents({ contents, words }: Props) {
  const group = useId();
  return (
    <div className="contents-of">
      <div role="radiogroup" aria-label={words.t("goods.tooltip.contents")}>
        {slotsOf(contents).map((look, at) =>
          look ? (
            <div key={at}>
              <input type="radio" name={group} form={group} aria-label={counted(look, words)} />
              <Slot look={look} count={look.count} />
              <div className="goods-tooltip">
                <TooltipText look={look} words={words} />
                {look.contents && <ContentsList contents={look.contents} words={words} />}
              </div>
            </div>
          ) : (
            <div key={at} />
          ),
        )}
      </div>
      <Omitted contents={contents} words={words} />
    </div>
  );
}
