import { House } from "lucide-react";
import { openRealms } from "@/lib/modules/skyblock/settings";
import { CommandButton } from "@/module-kit/ui";
import { goHome } from "../actions";
import { skyContext } from "../context";

/** A button for each realm that is open. */
export async function HomeButtons() {
  const { t, settings, outage } = await skyContext();
  return openRealms(settings).map((realm) => (
    <CommandButton
      key={realm}
      action={goHome}
      input={{ realm }}
      isDisabled={outage !== null}
      className={realm === "sky" ? "button-primary" : ""}
    >
      {realm === "sky" && <House size={16} />}
      {t(`skyblock.pages.travel.${realm}`)}
    </CommandButton>
  ));
}
