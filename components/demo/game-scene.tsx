import { useTranslations } from "next-intl";
import { useState } from "react";
import { GameText } from "./game-text";
import type { GameView } from "./game-view";
import type { Play } from "./use-game";

/** A pack takes twenty or more kills to drop on average, so one click counts as several kills. */
const KILLS_A_CLICK = 10;

export function GameScene({ view, play }: { view: GameView; play: Play }) {
  const t = useTranslations("demoGame");
  const [blow, setBlow] = useState({ id: "", count: 0 });
  const { title } = view;
  const [titleSeen, setTitleSeen] = useState(title?.number);
  return (
    <div data-dimension={view.dimension} className="game-scene relative shrink-0 px-2 pt-3 pb-2">
      <ul aria-label={t("mobs")} className="grid auto-cols-fr grid-flow-col gap-1 [--zoom:1]">
        {view.prey.map(({ id, mob, name, dimension, art }) => (
          <li key={id} className="min-w-0">
            <button
              aria-label={t("kill", { name, count: KILLS_A_CLICK })}
              className="group relative grid w-full cursor-crosshair justify-items-center gap-3 rounded"
              onClick={() => {
                setBlow({ id, count: blow.count + 1 });
                play({ move: "kill", mob, dimension, times: KILLS_A_CLICK });
              }}
            >
              <img
                key={blow.id === id ? blow.count : 0}
                src={art}
                alt=""
                className={`card-art drop-shadow-lg transition-transform group-hover:-translate-y-1 ${blow.id === id ? "game-blow" : ""}`}
              />
              <span className="badge block max-w-full truncate text-[0.6875rem]">{name}</span>
            </button>
          </li>
        ))}
      </ul>
      {title && title.number !== titleSeen && (
        <div
          key={title.number}
          className="game-title pointer-events-none absolute inset-0 grid place-content-center bg-night/85 text-center"
          onAnimationEnd={() => setTitleSeen(title.number)}
        >
          <p className="text-2xl font-display">
            <GameText runs={title.title} />
          </p>
          <p className="font-bold">
            <GameText runs={title.subtitle} />
          </p>
        </div>
      )}
    </div>
  );
}
