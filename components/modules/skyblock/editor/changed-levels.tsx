import type { ComponentProps } from "react";
import { SKYBLOCK_FILE } from "@/lib/modules/skyblock/file";
import { LevelChanges } from "./level-changes";
import { TOPIC_OF } from "./topic-of";
import type { SettingKey } from "./use-settings";

const OF_LEVELS: SettingKey[] = [
  ...(Object.keys(TOPIC_OF) as SettingKey[]).filter((key) => TOPIC_OF[key] === "levels"),
  ...(["anchor_level", "cell_side", "gap", "surface_y"] as const),
];

function levelSettingsIn(text = "") {
  const settings = SKYBLOCK_FILE.readAsWritten(text);
  return JSON.stringify(OF_LEVELS.map((key) => settings[key]));
}

/** The effect on today's islands, unless the change cannot have any, as for a quest's reward. */
export function ChangedLevels(props: ComponentProps<typeof LevelChanges>) {
  const isSame = levelSettingsIn(props.before) === levelSettingsIn(props.after);
  return isSame ? null : <LevelChanges {...props} />;
}
