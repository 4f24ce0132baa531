import { useTranslations } from "next-intl";
import { markHiddenEnds } from "@/components/ui/hidden-ends";
import { Link } from "@/components/ui/link";
import { GameText } from "./game-text";
import type { GameView } from "./game-view";
import type { Play } from "./use-game";

const ROW = 9;

const TRIGGERS = [
  ["open", "classeur.open"],
  ["deposit", "classeur.deposit"],
  ["show", "classeur.show"],
  ["link", "classeur"],
] as const;

export function GameInventory({ view, play }: { view: GameView; play: Play }) {
  const t = useTranslations("demoGame");
  const { items, selected } = view;
  const rows = Math.floor((items.at(-1)?.slot ?? 0) / ROW) + 1;
  const slots = Array.from({ length: rows * ROW }, (_, at) =>
    items.find(({ slot }) => slot === at),
  );
  const held = slots[selected];
  return (
    <div className="grid shrink-0 grid-cols-1 gap-2 p-2.5">
      <div className="min-h-10 px-0.5 text-sm leading-5">
        {held ? (
          <>
            <p className="truncate font-bold">
              <GameText runs={held.name} />
            </p>
            <p className="truncate text-xs">
              <GameText runs={held.lore.flatMap((line) => [...line, { text: " " }])} />
            </p>
          </>
        ) : (
          <p className="text-muted">
            {t.rich("emptyHand", {
              withdraw: (text) => (
                <Link href="/vault/game" className="link">
                  {text}
                </Link>
              ),
            })}
          </p>
        )}
      </div>
      <div ref={markHiddenEnds} className="scroll-row">
        <ul
          aria-label={t("inventory")}
          className="grid max-h-36 shrink-0 grow grid-cols-[repeat(9,2.875rem)] justify-between overflow-y-auto [--zoom:1]"
        >
          {slots.map((item, slot) => (
            <li key={slot}>
              <button
                aria-label={
                  item
                    ? t("stack", {
                        name: item.name.map(({ text }) => text).join(""),
                        count: item.count,
                      })
                    : t("emptySlot", { number: slot + 1 })
                }
                aria-pressed={slot === selected}
                className="game-slot"
                onClick={() => play({ move: "hold", slot })}
              >
                {item && <img src={item.art} alt="" className="card-art" />}
                {item && item.count > 1 && (
                  <span className="badge absolute right-0 bottom-0 px-1 py-0">{item.count}</span>
                )}
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div className="grid grid-cols-4 gap-1.5">
        {TRIGGERS.map(([name, objective]) => (
          <button
            key={name}
            title={`/trigger ${objective}`}
            className="button min-h-9 px-1 text-xs"
            onClick={() => play({ move: "type", line: `/trigger ${objective}` })}
          >
            {t(`triggers.${name}`)}
          </button>
        ))}
      </div>
    </div>
  );
}
