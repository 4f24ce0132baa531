import { useState } from "react";
import { Link } from "@/components/ui/link";
import { GameText } from "./game-text";
import type { GameView } from "./game-view";
import type { Play } from "./use-game";

const BUTTON = "button min-h-9 grow basis-2/5 px-2 text-xs";

/** One of the game's dialogs, which the bridge uses for its menu. */
export function GameDialog({
  dialog,
  play,
}: {
  dialog: NonNullable<GameView["dialog"]>;
  play: Play;
}) {
  const { title, body, prompt, buttons } = dialog;
  const [typed, setTyped] = useState("");
  const press = (place: number) =>
    play({ move: "press", place, label: buttons[place]?.label ?? "", typed });
  return (
    <form
      className="grid min-h-40 content-start gap-2 overflow-y-auto bg-night p-3 text-center text-sm"
      onSubmit={(event) => {
        event.preventDefault();
        press(0);
      }}
    >
      <h2 className="font-sans text-base font-bold">
        <GameText runs={title} />
      </h2>
      <p className="wrap-anywhere whitespace-pre-line empty:hidden">
        <GameText runs={body} />
      </p>
      {prompt && (
        <label className="grid gap-1 text-left text-muted">
          {prompt}
          <input
            className="input"
            inputMode="numeric"
            maxLength={32}
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
      )}
      <div className="flex flex-wrap gap-1.5">
        {buttons.map(({ runs, url }, place) => {
          const text = (
            <span>
              <GameText runs={runs} />
            </span>
          );
          return url ? (
            <Link key={place} href={url} className={BUTTON} onClick={() => press(place)}>
              {text}
            </Link>
          ) : (
            <button key={place} type="button" className={BUTTON} onClick={() => press(place)}>
              {text}
            </button>
          );
        })}
      </div>
    </form>
  );
}
