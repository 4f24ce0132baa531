import { actsOpenTo } from "@/lib/modules/bingo/act-in-game";
import { CommandButton, DialogButton } from "@/module-kit/ui";
import type { MatchView } from "../view";
import { act } from "./actions";
import { SayForm } from "./say-form";

/** The buttons that heal or feed the players, and that say something in the game. */
export function GameActs({ view: { t, match } }: { view: MatchView }) {
  const acts = actsOpenTo(match);
  if (acts.length === 0) return null;
  return (
    <div role="group" aria-label={t("bingo.inGame")} className="flex flex-wrap gap-2">
      {acts.map((name) => {
        const text = t(`bingo.admin.acts.${name}`);
        return name === "say" ? (
          <DialogButton key={name} text={text} title={text}>
            <SayForm match={match.id} />
          </DialogButton>
        ) : (
          <CommandButton
            key={name}
            action={act}
            input={{ match: match.id, act: name }}
            done={t("bingo.admin.queued")}
          >
            {text}
          </CommandButton>
        );
      })}
    </div>
  );
}
