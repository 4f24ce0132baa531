import { idPattern } from "../ids/id-pattern";
import { bareId } from "./known-ids";
import { namer } from "./readable";

export const effectName = namer({
  en: { dolphins_grace: "Dolphin's Grace", unluck: "Bad Luck" },
  fr: {
    absorption: "Absorption",
    bad_omen: "Mauvais présage",
    blindness: "Cécité",
    breath_of_the_nautilus: "Respiration du nautile",
    conduit_power: "Force de conduit",
    darkness: "Obscurité",
    dolphins_grace: "Grâce du dauphin",
    fire_resistance: "Résistance au feu",
    glowing: "Surbrillance",
    haste: "Célérité",
    health_boost: "Bonus de vie",
    hero_of_the_village: "Héros du village",
    hunger: "Faim",
    infested: "Infestation",
    instant_damage: "Dégâts instantanés",
    instant_health: "Soin instantané",
    invisibility: "Invisibilité",
    jump_boost: "Sauts améliorés",
    levitation: "Lévitation",
    luck: "Chance",
    mining_fatigue: "Fatigue de minage",
    nausea: "Nausée",
    night_vision: "Vision nocturne",
    oozing: "Viscosité",
    poison: "Poison",
    raid_omen: "Présage d’invasion",
    regeneration: "Régénération",
    resistance: "Résistance",
    saturation: "Saturation",
    slow_falling: "Chute lente",
    slowness: "Lenteur",
    speed: "Rapidité",
    strength: "Force",
    trial_omen: "Présage d’épreuve",
    unluck: "Malchance",
    water_breathing: "Respiration aquatique",
    weakness: "Faiblesse",
    weaving: "Tissage",
    wind_charged: "Souffle",
    wither: "Décomposition",
  },
});

const HARMFUL = idPattern(
  `blindness darkness hunger infested instant_damage levitation mining_fatigue nausea oozing poison
  slowness unluck weakness weaving wind_charged wither`,
);

/** The game writes a harmful effect in red, and the others in blue. */
export const isHarmfulEffect = (id: string): boolean => HARMFUL.test(bareId(id));
