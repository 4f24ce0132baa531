import {
  isReopenable,
  nextAttemptAt,
  type JoinedBridge,
} from "@/lib/modules/skyblock/bridges/queries";
import { CommandButton } from "@/module-kit/ui";
import { cancel, reopen, validate } from "../actions";
import { skyContext } from "../context";
import { Confirm } from "../parts/confirm";
import { Countdown } from "../parts/countdown";

/** These two show nothing unless the bridge is a site that reaches the viewer's island. */
async function isOwnSite({ status, fromId, toId }: JoinedBridge): Promise<boolean> {
  const { own } = await skyContext();
  return status === "site" && own !== undefined && [fromId, toId].includes(own.island.id);
}

export async function ValidateButton({ bridge }: { bridge: JoinedBridge }) {
  if (!(await isOwnSite(bridge))) return null;
  const { now, t, settings, outage } = await skyContext();
  const allowedAt = nextAttemptAt(bridge, settings, now);
  return (
    <CommandButton
      action={validate}
      input={{ bridge: bridge.id }}
      className="button-primary"
      isDisabled={allowedAt !== null || outage !== null}
    >
      {t("skyblock.pages.bridges.validate")}
      {allowedAt && <Countdown until={allowedAt} now={now} />}
    </CommandButton>
  );
}

export async function CancelButton({ bridge }: { bridge: JoinedBridge }) {
  const { t, me, own } = await skyContext();
  const mayCancel = own?.role !== "MEMBER" || bridge.openedBy === me?.uuid;
  if (!mayCancel || !(await isOwnSite(bridge))) return null;
  const text = t("skyblock.pages.bridges.cancel");
  return (
    <Confirm
      text={text}
      title={t("skyblock.pages.bridges.cancelAsk")}
      className="button-danger"
      action={cancel}
      input={{ bridge: bridge.id }}
      submit={text}
      done={t("skyblock.pages.bridges.cancelled")}
    >
      <p>{t("skyblock.pages.bridges.cancelText")}</p>
    </Confirm>
  );
}

export async function ReopenButton({ bridge }: { bridge: JoinedBridge }) {
  const { t, own } = await skyContext();
  const isLeader = own && own.role !== "MEMBER";
  if (!isLeader || ![bridge.fromId, bridge.toId].includes(own.island.id)) return null;
  if (!isReopenable(bridge)) return null;
  const text = t("skyblock.war.reopen.button");
  return (
    <Confirm
      text={text}
      title={t("skyblock.war.reopen.ask")}
      action={reopen}
      input={{ bridge: bridge.id }}
      submit={text}
      done={t("skyblock.war.reopen.done")}
    >
      <p>{t("skyblock.war.reopen.effect")}</p>
    </Confirm>
  );
}
