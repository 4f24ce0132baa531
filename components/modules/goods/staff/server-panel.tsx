import type { ComponentProps } from "react";
import type { GoodsServer, Standing } from "@/lib/modules/goods/custody/overview";
import { pageContext } from "@/module-kit/pages";
import { DialogButton, Link, Notice, State, type Tone } from "@/module-kit/ui";
import { GroupForm } from "./group-form";

const TONES: Record<Standing, Tone> = {
  ...{ ready: "good", plugin: "good", unchecked: "waiting", silent: "waiting" },
  ...{ old_bridge: "warning", check_failed: "bad", stopped: "bad" },
  ...{ no_files: "off", unsupported: "off" },
};

type Props = { server: GoodsServer } & Pick<
  ComponentProps<typeof GroupForm>,
  "groups" | "stranded"
>;

export async function ServerPanel({ server, ...form }: Props) {
  const { t, when } = await pageContext();
  const { id, name, standing, doubted, detail, group, gameVersion, dataVersion, awaySince } =
    server;
  const dataText = dataVersion ? t("goods.admin.dataVersion", { version: `${dataVersion}` }) : null;
  const settle = (
    <Link href="/staff/goods" className="button button-primary px-3">
      {t("goods.admin.settle")}
    </Link>
  );
  return (
    <section aria-label={name} className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
      <header className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <h3 className="min-w-0 font-sans text-lg font-extrabold wrap-anywhere">{name}</h3>
        <DialogButton
          text={t("goods.admin.changeGroup")}
          title={t("goods.admin.groupOf", { name })}
          className="px-3"
        >
          <GroupForm id={id} current={group} {...form} />
        </DialogButton>
      </header>
      <dl className="grid grid-cols-1 gap-4 sm:grid-cols-3">
        <State
          label={t("goods.admin.state")}
          tone={awaySince && TONES[standing] === "good" ? "waiting" : TONES[standing]}
          text={t(`goods.admin.standings.${standing}`)}
        >
          {awaySince && t("goods.admin.away", { date: when(awaySince) })}
        </State>
        <State
          label={t("goods.admin.game")}
          tone={gameVersion || dataVersion ? "good" : "off"}
          text={gameVersion ?? dataText ?? t("goods.admin.noGame")}
        >
          {gameVersion && dataText}
        </State>
        <State label={t("goods.admin.group")} tone="good" text={group} />
      </dl>
      {standing !== "ready" && standing !== "plugin" && (
        <ul>
          <Notice
            tone={TONES[standing]}
            quote={standing === "stopped" || standing === "old_bridge" ? "" : (detail ?? "")}
            action={standing === "stopped" && settle}
          >
            {t.rich(`goods.admin.advice.${standing}`, {
              count: doubted,
              code: (text) => (
                <code className="font-bold whitespace-nowrap select-all">{text}</code>
              ),
            })}
          </Notice>
        </ul>
      )}
    </section>
  );
}
