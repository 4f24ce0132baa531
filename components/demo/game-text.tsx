import { Link } from "@/components/ui/link";
import { parseColor } from "@/lib/contracts/minecraft/text/colors";
import { legibleOn } from "@/lib/contracts/minecraft/text/legible";
import type { GameRun } from "@/lib/platform/site/demo-game";
import type { Play } from "./use-game";

const BACKGROUND = "#150e0a";
// The game sets a link apart by its colour alone, which not everyone can see.
const CLICKABLE =
  "cursor-pointer underline decoration-dotted underline-offset-2 hover:decoration-solid";

function styleOf({ color = "white", bold, italic }: GameRun) {
  return {
    color: legibleOn(BACKGROUND, parseColor(color) ?? "#ffffff"),
    fontWeight: bold ? 800 : undefined,
    fontStyle: italic ? "italic" : undefined,
  };
}

/** Text as the game's client draws it. With `play`, its links work. */
export function GameText({ runs, play }: { runs: GameRun[]; play?: Play }) {
  return runs.map((run, index) => {
    const { text, click, hover } = run;
    const look = { style: styleOf(run), title: hover };
    if (play && click?.action === "run_command") {
      const line = click.value.replace(/^\/?/, "/");
      return (
        <button
          key={index}
          {...look}
          className={CLICKABLE}
          onClick={() => play({ move: "type", line })}
        >
          {text}
        </button>
      );
    }
    if (play && click?.action === "open_url" && /^https?:/.test(click.value)) {
      return (
        <Link key={index} {...look} className={CLICKABLE} href={click.value}>
          {text}
        </Link>
      );
    }
    return (
      <span key={index} {...look}>
        {text}
      </span>
    );
  });
}
