import type { CSSProperties, ReactNode } from "react";
import type { Line, Words } from "@/lib/modules/goods/display/line";
import { mainLines, noteLines } from "@/lib/modules/goods/display/lines";
import { givenName, materialName } from "@/lib/modules/goods/display/name";
import type { StackLook } from "@/lib/modules/goods/stack/look";
import { PlayerText } from "./player-text";

interface Props {
  look: StackLook;
  words: Words;
}

const paragraphs = (lines: Line[]) =>
  lines.map(({ text, tone }, index) => (
    <p key={index} data-tone={tone}>
      {text}
    </p>
  ));

function Durability({ look: { wear, unbreakable }, words: { t } }: Props) {
  if (!wear || unbreakable) return null;
  const left = Math.max(0, wear.max - wear.damage);
  const share = Math.min(1, left / wear.max).toFixed(3);
  return (
    <p className="wear" style={{ "--left": share } as CSSProperties}>
      {t("goods.tooltip.durability", { left, max: wear.max })}
    </p>
  );
}

/** The lore has a rule beside it, so that a line of it cannot pass for an enchantment. */
function Lore({ look: { lore }, words: { t } }: Props) {
  if (!lore) return null;
  return (
    <blockquote aria-label={t("goods.tooltip.lore")}>
      {lore.map((runs, index) => (
        <p key={index}>
          <PlayerText runs={runs} />
        </p>
      ))}
    </blockquote>
  );
}

/** Every line of a tooltip. `around` wraps the name, for example in a link. */
export function TooltipText({
  look,
  words,
  around = (name) => name,
}: Props & { around?: ((name: ReactNode) => ReactNode) | undefined }) {
  const [given, material] = [givenName(look, words.locale), materialName(look, words.locale)];
  return (
    <div className="lines">
      <p className="name" data-grade={look.rarity}>
        {around(given ? <PlayerText runs={given} /> : material)}
      </p>
      {given && <p className="material">{material}</p>}
      {paragraphs(mainLines(look, words))}
      <Lore look={look} words={words} />
      <Durability look={look} words={words} />
      {paragraphs(noteLines(look, words))}
    </div>
  );
}
