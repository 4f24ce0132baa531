import { useTranslations } from "next-intl";
import { Failure } from "@/components/ui/failure";
import { GameChat } from "./game-chat";
import { GameChores } from "./game-chores";
import { GameDialog } from "./game-dialog";
import { GameInventory } from "./game-inventory";
import { GameLoot } from "./game-loot";
import { GameScene } from "./game-scene";
import { useGame } from "./use-game";

export default function GamePanel() {
  const t = useTranslations();
  const { view, failure, play } = useGame();
  if (failure || !view) {
    return (
      <div className="grid h-64 place-items-center p-4 text-muted">
        {failure ? <Failure code={failure} /> : t("common.loading")}
      </div>
    );
  }
  const { name, online } = view;
  return (
    <>
      <p className="flex shrink-0 items-center gap-2 bg-felt px-3 py-1 text-xs text-muted">
        <span className={`size-2 shrink-0 rounded-full ${online ? "bg-good" : "bg-muted"}`} />
        <span className="flex-1">
          {t(online ? "demoGame.online" : "demoGame.offline", { name })}
        </span>
        <button
          className="link cursor-pointer py-1"
          onClick={() => play({ move: online ? "quit" : "join" })}
        >
          {t(online ? "demoGame.quit" : "demoGame.join")}
        </button>
      </p>
      {online ? (
        <>
          {view.dialog ? (
            <GameDialog dialog={view.dialog} play={play} />
          ) : (
            <>
              <GameScene view={view} play={play} />
              <GameChores view={view} play={play} />
              <GameLoot view={view} play={play} />
              <GameChat chat={view.chat} play={play} />
            </>
          )}
          <GameInventory view={view} play={play} />
        </>
      ) : (
        <p className="px-6 py-10 text-center text-sm text-muted">{t("demoGame.away")}</p>
      )}
    </>
  );
}
