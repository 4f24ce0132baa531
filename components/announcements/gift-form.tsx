"use client";

import { useLocale, useTranslations } from "next-intl";
import { useState } from "react";
import { CommandForm } from "@/components/ui/command-form";
import { TitledDialog } from "@/components/ui/dialog";
import { Failure } from "@/components/ui/failure";
import { SelectField } from "@/components/ui/fields";
import type { Narrowed } from "@/components/ui/narrow-options";
import { useCommand } from "@/components/ui/use-command";
import type { Texts } from "@/lib/core/announcements/wording";
import type { Locale } from "@/lib/platform/i18n/locales";
import { countPlayers, startGift } from "./actions";
import { GiftConfirmation } from "./gift-confirmation";
import { amountOf, GiftLines, nextLine } from "./gift-lines";
import { MessageFields, tidyTexts } from "./message-fields";

const SEEN_WITHIN_DAYS = [1, 7, 30, 90];

interface Props {
  main: Locale;
  items: Narrowed;
  /** The id of the list that shows a gift's progress, which is out of sight under the form. */
  listId: string;
}

export function GiftForm({ main, items, listId }: Props) {
  const [t, locale] = [useTranslations("giveaways"), useLocale()];
  const [lines, setLines] = useState(() => [nextLine([], items)]);
  const [typed, setTyped] = useState<Texts>({});
  const [days, setDays] = useState("");
  /** Set while the admin is asked to confirm. The count belongs to these days, and to no others. */
  const [audience, setAudience] = useState<{ count: number; seenWithinDays?: number }>();
  const counting = useCommand(countPlayers);
  const texts = tidyTexts(typed);
  const stacks = lines.map((line) => ({ ...line, amount: amountOf(line, locale) ?? 0 }));

  function startAfresh() {
    setAudience(undefined);
    setLines([nextLine([], items)]);
    setTyped({});
    document.getElementById(listId)?.scrollIntoView();
  }

  return (
    <>
      <form
        className="panel grid grid-cols-1 gap-x-8 gap-y-5 p-4 sm:p-5 lg:grid-cols-2"
        onSubmit={(event) => {
          event.preventDefault();
          const who = days ? { seenWithinDays: Number(days) } : {};
          if (!counting.isPending) counting.run(who, ({ count }) => setAudience({ ...who, count }));
        }}
      >
        <GiftLines lines={lines} items={items} onChange={setLines} />
        <div className="grid grid-cols-1 content-start gap-4">
          <SelectField
            label={t("who")}
            value={days}
            options={[
              ["", t("everyone")],
              ...SEEN_WITHIN_DAYS.map((one) => [String(one), t("seen", { days: one })] as const),
            ]}
            onChange={(event) => setDays(event.target.value)}
          />
          <MessageFields main={main} texts={typed} onChange={setTyped} />
          <button className="button button-primary" aria-busy={counting.isPending}>
            {t("review")}
          </button>
          {counting.failure && <Failure code={counting.failure} />}
        </div>
      </form>
      {audience && (
        <TitledDialog title={t("confirmTitle")} onClose={() => setAudience(undefined)}>
          <CommandForm
            action={startGift}
            input={
              audience.count > 0
                ? {
                    texts,
                    stacks: stacks.map(({ asset, amount }) => ({ asset, amount })),
                    seenWithinDays: audience.seenWithinDays,
                  }
                : null
            }
            submit={t("give", { count: audience.count })}
            done={t("started")}
            onDone={startAfresh}
          >
            <GiftConfirmation count={audience.count} stacks={stacks} texts={texts} main={main} />
          </CommandForm>
        </TitledDialog>
      )}
    </>
  );
}
