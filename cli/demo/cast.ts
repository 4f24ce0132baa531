import { canonicalUuid } from "@/lib/contracts/minecraft/identity";
import { DEMO_NAMES } from "@/lib/core/auth/demo-sign-in";
import { sha256 } from "@/lib/platform/base/tokens";

export interface SimulatedPlayer {
  uuid: string;
  name: string;
  /** Kills in a day of play. */
  zeal: number;
}

const NAMES = `Basile Camille Dorian Elise Fanny Gaspard Hugo Ines Jules Kenza Louna Malo Nina Oscar
  Prune Quentin Romy Sacha Tess Ulysse Violette Willow Xavier Yanis Zoe Ambre Bastien Cleo Diane`;

export function simulate(name: string, index = 0): SimulatedPlayer {
  const digits = sha256(name);
  const uuid = canonicalUuid(
    `${digits.slice(0, 12)}4${digits.slice(13, 16)}8${digits.slice(17, 32)}`,
  );
  return { uuid, name, zeal: index === 0 ? 260 : Math.round(500 / (index + 1)) + 10 };
}

/** The prefix labels them as simulated wherever a name is shown. */
export const CAST: readonly SimulatedPlayer[] = [
  DEMO_NAMES.player,
  ...NAMES.split(/\s+/).map((name) => `Sim_${name}`),
].map(simulate);

/** How many players, from the start of CAST, are online. The very first is the visitor's player. */
export const PLAYERS_ONLINE = 6;

/** Counts from the end for a negative index, and wraps round. */
export function castMember(index: number): SimulatedPlayer {
  const member = CAST.at(index % CAST.length);
  if (!member) throw new Error("The cast is empty.");
  return member;
}
