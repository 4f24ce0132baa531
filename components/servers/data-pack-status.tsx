import { pageContext } from "@/components/shell/page-context";
import { DATA_PACK_STATES, type DataPackState } from "@/lib/contracts/protocol/data-pack-states";
import { State, type Tone } from "./state";

const TONES: Record<DataPackState, Tone> = {
  loaded: "good",
  outdated: "warning",
  absent: "off",
  no_files: "off",
  disabled: "warning",
  failed: "bad",
  unsupported: "warning",
  turned_off: "warning",
};

/** What a server's bridge last said of the optional data pack. */
export async function DataPackStatus({ code, detail }: { code: string; detail: string }) {
  const { t } = await pageContext();
  // A newer bridge may report a state that this site does not know. Its own words explain it.
  const state = DATA_PACK_STATES.find((one) => one === code);
  return (
    <dl>
      <State
        label={t("hosting.dataPack.label")}
        tone={state ? TONES[state] : "warning"}
        text={state ? t(`hosting.dataPack.${state}.name`) : code}
      >
        {state && (
          <p className="max-w-prose">
            {t.rich(`hosting.dataPack.${state}.hint`, {
              code: (text) => <code className="inline-block">{text}</code>,
            })}
          </p>
        )}
        {(!state || state === "failed") && <samp className="mt-1 text-xs">{detail}</samp>}
      </State>
    </dl>
  );
}
