import { ordersOpenTo, type Order } from "@/lib/modules/bingo/run-match";
import { CommandButton, CommandForm, DialogButton, Link } from "@/module-kit/ui";
import type { MatchView } from "../view";
import { order } from "./actions";
import { CorrectionForm } from "./correction-form";

const FORWARD: Order[] = ["start", "resume", "next_round"];

function OrderButton({ view: { t, match }, name }: { view: MatchView; name: Order }) {
  const input = { match: match.id, round: match.round, order: name };
  const text = t(`bingo.admin.orders.${name}`);
  if (name === "end" || name === "cancel" || name === "end_round")
    return (
      <DialogButton text={text} title={text} className={name === "cancel" ? "button-danger" : ""}>
        <CommandForm action={order} input={input} submit={text}>
          <p className="text-muted">{t(`bingo.admin.confirm.${name}`)}</p>
        </CommandForm>
      </DialogButton>
    );
  const className = FORWARD.includes(name) ? "button-primary" : "";
  return (
    <CommandButton action={order} input={input} className={className}>
      {text}
    </CommandButton>
  );
}

export function Controls({ view }: { view: MatchView }) {
  const { t, match } = view;
  const rounds = match.rounds.map(({ number, squares, deaths }) => ({
    squares: squares.map((takers, index) => ({
      name: view.square(match.setup.grids[number - 1]?.[index]),
      takers: takers.map(({ team }) => team),
    })),
    deaths: deaths.map(({ team }) => team),
  }));
  return (
    <div className="flex flex-wrap gap-2">
      {ordersOpenTo(match).map((name) => (
        <OrderButton key={name} view={view} name={name} />
      ))}
      {match.isOpen && match.round > 0 && (
        <DialogButton text={t("bingo.admin.correct")} title={t("bingo.admin.correct")}>
          <CorrectionForm
            match={match.id}
            teams={(match.rounds[0]?.teams ?? []).map((team) => [team, view.team(team)])}
            rounds={rounds}
          />
        </DialogButton>
      )}
      <Link href={match.isOpen ? "/bingo" : `/bingo/${match.id}`} className="button">
        {t("bingo.admin.seeBoard")}
      </Link>
    </div>
  );
}
