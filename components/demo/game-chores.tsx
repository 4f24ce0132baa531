import { useTranslations } from "next-intl";
import type { GameView } from "./game-view";
import type { Play } from "./use-game";

export function GameChores({ view: { chores }, play }: { view: GameView; play: Play }) {
  const t = useTranslations("demoGame");
  if (chores.length === 0) return null;
  return (
    <div
      role="group"
      aria-label={t("chores")}
      className="flex shrink-0 flex-wrap gap-1 bg-felt px-3 pt-1.5"
    >
      <b aria-hidden className="basis-full text-xs text-gold">
        {t("chores")}
      </b>
      {chores.map(({ id, name, art }) => (
        <button
          key={id}
          title={name}
          className="flex h-10 min-w-0 flex-1 cursor-pointer items-center gap-1 rounded bg-night px-1 text-left text-[0.6875rem] leading-tight hover:bg-leather"
          onClick={() => play({ move: "work", chore: id })}
        >
          <img src={art} alt="" className="size-6 shrink-0" />
          <span className="line-clamp-2">{name}</span>
        </button>
      ))}
    </div>
  );
}
