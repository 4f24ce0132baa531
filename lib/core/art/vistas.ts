import { BACKDROPS } from "./theme";

/** The other places of each ready-made backdrop. A collection's cards take turns among them. */
const ROUNDS = {
  meadow: ["sunset", "forest", "blossom", "wheat"],
  night: ["dusk", "swamp", "aurora", "storm"],
  ocean: ["lagoon", "abyss", "kelp"],
  nether: ["warped", "souls", "basalt"],
  end: ["chorus", "eclipse", "city"],
  halloween: ["fog", "bloodMoon", "storm"],
} as const satisfies Record<(typeof BACKDROPS)[number], readonly string[]>;

/** A generated landscape is drawn again from each of these seeds, in the same hue. */
const GENERATED_ROUND = ["2", "3", "4"];

export type Vista =
  (typeof ROUNDS)[keyof typeof ROUNDS][number] | "snow" | "desert" | "dunesAtNight" | "cave";

/** The creatures that have a home of their own within a backdrop. */
const HABITATS: Record<string, Partial<Record<Vista, string[]>>> = {
  meadow: {
    snow: ["polar_bear", "snow_golem", "goat"],
    desert: ["camel", "armadillo"],
    forest: ["parrot", "ocelot", "panda", "wolf", "frog"],
    blossom: ["bee"],
    cave: ["bat"],
  },
  night: {
    dunesAtNight: ["husk"],
    dusk: ["creeper", "zombie_villager"],
    aurora: ["stray", "enderman"],
    swamp: ["witch", "bogged"],
    storm: ["charged_creeper"],
    cave: ["cave_spider", "silverfish", "warden"],
  },
  ocean: { lagoon: ["tropical_fish", "turtle", "squid"], abyss: ["glow_squid"] },
  nether: { souls: ["ghast", "wither_skeleton"], basalt: ["magma_cube"] },
  end: { city: ["shulker", "elytra"] },
};

/**
 * Where in its collection's backdrop a card stands, or undefined for the backdrop's main view. It
 * follows from the card's creature or number, and not from its id, so that a rename changes nothing.
 */
export function vistaOf(theme: string, subjects: string[], number: number): string | undefined {
  const backdrop = BACKDROPS.find((name) => name === theme);
  const homes = Object.entries((backdrop && HABITATS[backdrop]) ?? {});
  const [home] = homes.find(([, dwellers]) => dwellers.includes(subjects[0] ?? "")) ?? [];
  const round = [undefined, ...(backdrop ? ROUNDS[backdrop] : GENERATED_ROUND)];
  return home ?? round[Math.abs(number - 1) % round.length];
}
