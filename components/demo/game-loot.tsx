import { Skull } from "lucide-react";
import { useTranslations } from "next-intl";
import type { GameView } from "./game-view";
import type { Play } from "./use-game";

const SLOT = "grid h-10 w-full cursor-pointer place-items-center rounded bg-night hover:bg-leather";

/** What the player can pick up, and the game's sidebar. */
export function GameLoot({ view: { loot, sidebar }, play }: { view: GameView; play: Play }) {
  const t = useTranslations("demoGame");
  if (loot.length === 0 && !sidebar) return null;
  return (
    <div className="grid shrink-0 gap-1.5 bg-felt px-3 py-1.5 text-xs">
      {sidebar && (
        <p className="flex flex-wrap gap-x-3">
          <b className="text-gold">{sidebar.title}</b>
          {sidebar.lines.map(({ name, value }, index) => (
            <span key={index} className="text-muted">
              {name} <b className="text-ink">{value}</b>
            </span>
          ))}
        </p>
      )}
      {loot.length > 0 && (
        <div className="grid grid-cols-7 gap-1">
          {loot.map(({ item, name, art }) => (
            <button
              key={item}
              title={t("pickUp", { name })}
              className={SLOT}
              onClick={() => play({ move: "obtain", item })}
            >
              <img src={art} alt={t("pickUp", { name })} className="size-7" />
            </button>
          ))}
          <button
            title={t("die")}
            aria-label={t("die")}
            className={`${SLOT} col-start-7 text-bad`}
            onClick={() => play({ move: "die" })}
          >
            <Skull size={18} />
          </button>
        </div>
      )}
    </div>
  );
}
