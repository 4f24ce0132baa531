import { pageContext } from "@/components/shell/page-context";
import { CommandSwitch } from "@/components/ui/command-switch";
import { RIGHTS, type Right } from "@/lib/platform/base/actor";
import { switchRight } from "./actions";

export async function RightSwitches({
  id,
  name,
  rights,
}: {
  id: string;
  name: string;
  rights: Right[];
}) {
  const { t } = await pageContext();
  return (
    <div
      role="group"
      aria-label={t("team.rightsOf", { name })}
      className="mb-1 w-full rounded-lg bg-night/50 px-3 py-1 text-sm"
    >
      {RIGHTS.map((right) => (
        <CommandSwitch
          key={right}
          action={switchRight}
          input={{ id, right, allowed: !rights.includes(right) }}
          isOn={rights.includes(right)}
          label={t(`team.rights.${right}`)}
        />
      ))}
    </div>
  );
}
