import type { RegionManager } from "./region-manager";
import type { Region, Regions } from "./regions";
import { blankRegion, cornersOf, GLOBAL, isValidId } from "./regions";
import type { Selection } from "./selection";

/** What the commands need of the plugin. */
export type Host = {
  managers: Map<string, RegionManager>;
  selection: Selection;
  uuidOf(name: string): string | undefined;
  /** Does work on another thread. By the time it has a reply, RCON has sent its own, empty one. */
  later(work: () => string): void;
};

type Call = { host: Host; manager: RegionManager; regions: Regions; id: string; args: string[] };

class Refused extends Error {}

function refuse(message: string): never {
  throw new Refused(message);
}

function checkId(id: string, allowsGlobal: boolean): void {
  if (!isValidId(id))
    refuse(`The region name of '${id}' contains characters that are not allowed.`);
  if (id === GLOBAL && !allowsGlobal) refuse("Sorry, you can't use __global__ here.");
}

/** To name `__global__` is to create it. */
function existing({ regions, id }: Call, allowsGlobal = true): Region {
  checkId(id, allowsGlobal);
  if (id === GLOBAL && !regions.has(id)) regions.set(id, blankRegion("global"));
  return regions.get(id) ?? refuse(`No region could be found with the name of '${id}'.`);
}

function selected({ host }: Call) {
  const [first, second] = host.selection.corners;
  if (!first || !second) refuse("Please select an area first. Use WorldEdit to make a selection!");
  return { type: "cuboid", ...cornersOf(first, second) };
}

function changeLater({ host, manager }: Call, reply: string, change: () => unknown): string {
  host.later(() => {
    change();
    manager.isChanged = true;
    return reply;
  });
  return "";
}

function changeMembers(call: Call, isAdded: boolean): string {
  const [{ members }, { host, args, id }] = [existing(call), call];
  const uuids = args.flatMap((one) =>
    /^[\da-f-]{36}$/.test(one) ? one : (host.uuidOf(one) ?? []),
  );
  if (uuids.length < args.length) {
    host.later(() => `Failed to ${isAdded ? "add new" : "remove"} members`);
    return "";
  }
  const reply = `Region '${id}' updated with ${isAdded ? "new members" : "members removed"}.`;
  return changeLater(call, reply, () => {
    const others = (members["unique-ids"] ?? []).filter((uuid) => !uuids.includes(uuid));
    const all = isAdded ? [...others, ...uuids] : others;
    if (all.length > 0) members["unique-ids"] = all;
    else delete members["unique-ids"];
  });
}

/** Only `flag` and `setpriority` do their work at once. The others only check their arguments. */
const VERBS: Record<string, (call: Call) => string> = {
  define(call) {
    const { id, regions } = call;
    checkId(id, false);
    const advice = `Please choose another name. To change the shape, use /region redefine ${id}.`;
    if (regions.has(id)) refuse(`A region with that name already exists. ${advice}`);
    const region = { ...blankRegion("cuboid"), ...selected(call) };
    const reply = `A new region has been made named '${id}'.`;
    return changeLater(call, reply, () => regions.set(id, region));
  },
  redefine(call) {
    const region = { ...existing(call, false), ...selected(call) };
    const reply = `Region '${call.id}' has been updated with a new area.`;
    return changeLater(call, reply, () => call.regions.set(call.id, region));
  },
  remove(call) {
    existing(call);
    return changeLater(call, `Successfully removed ${call.id}.`, () =>
      call.regions.delete(call.id),
    );
  },
  addmember: (call) => changeMembers(call, true),
  removemember: (call) => changeMembers(call, false),
  info(call) {
    const { priority } = existing(call);
    call.host.later(() => `Region: ${call.id} (priority=${priority})`);
    return "";
  },
  setpriority(call) {
    const [written = ""] = call.args;
    if (!/^-?\d+$/.test(written)) refuse("Number expected, string received instead.");
    existing(call, false).priority = Number(written);
    call.manager.isChanged = true;
    return `§dPriority of '${call.id}' set to ${written} (higher numbers override).`;
  },
  flag(call) {
    const [region, [flag = "", value], { id }] = [existing(call), call.args, call];
    if (value && !/^(allow|deny)$/.test(value))
      refuse(`Expected none/allow/deny but got '${value}'`);
    const others = Object.entries(region.flags).filter(([name]) => name !== flag);
    region.flags = Object.fromEntries(value ? [...others, [flag, value]] : others);
    call.manager.isChanged = true;
    return value
      ? `§dRegion flag ${flag} set on '${id}' to '${value.toUpperCase()}'.`
      : `§dRegion flag ${flag} removed from '${id}'. (Any -g(roups) were also removed.)`;
  },
};

const regionsOf = ({ regions }: RegionManager) =>
  regions ??
  refuse(
    "Region data failed to load for this world. Please ask a server administrator to read the logs to identify the reason.",
  );

/** Without a world, or with a name that none has, `load` and `save` take every world. */
function transfer(host: Host, verb: "load" | "save", chosen?: RegionManager): string {
  if (chosen) regionsOf(chosen);
  const managers = chosen ? [chosen] : [...host.managers.values()].filter(({ regions }) => regions);
  for (const manager of managers)
    host.later(() => {
      const done = verb === "load" ? "Loaded" : "Saving";
      const outcome = manager[verb]() === false ? "Failed to load" : done;
      return `${outcome} region data for '${manager.name}'`;
    });
  return "";
}

function run(host: Host, line: string): string {
  const [flag = "", world = host.selection.world] = /(?:^| )-w (\S+)/.exec(line) ?? [];
  const [verb = "", id = "", ...args] = line.replace(flag, "").split(" ");
  const manager = [...host.managers.values()].find(({ name }) => name === world);
  if (verb === "load" || verb === "save") return transfer(host, verb, manager);
  const act = Object.hasOwn(VERBS, verb) ? VERBS[verb] : undefined;
  if (!act) refuse(`/region <${[...Object.keys(VERBS), "load", "save"].join("|")}>`);
  if (!world) refuse("Please specify the world with -w world_name.");
  if (!manager) refuse("No world by that exact name found.");
  return act({ host, manager, regions: regionsOf(manager), id: id.toLowerCase(), args });
}

/** `rg`, from the console or over RCON. */
export function regionCommand(host: Host, line: string): string {
  try {
    return run(host, line);
  } catch (error) {
    if (error instanceof Refused) return `§c${error.message}`;
    throw error;
  }
}
