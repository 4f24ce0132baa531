import { expect, test } from "vitest";
import { buildResourcePack } from "@/lib/admin/import-export/resource-pack";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createWorld } from "../world";
import { filesOfZip } from "./pack-files";
import { listReports } from "./reports";
import { REPORTS } from "./settings";
import { check, describeWithReports } from "./with-reports";

const [ADVANCEMENT, FUNCTION, MOBS, TAG] = [
  "data/ours/advancement/use.json",
  "data/ours/function/use.mcfunction",
  "data/ours/tags/entity_type/mobs.json",
  "data/minecraft/tags/function/tick.json",
];
const DIMENSION = "data/ours/dimension/void.json";
const DATA_PACK = {
  "pack.mcmeta": '{"pack":{"pack_format":61,"description":"Ours"}}',
  [ADVANCEMENT]:
    '{"criteria":{"use":{"trigger":"using_item","conditions":{"item":{"items":"paper"}}}},"rewards":{"function":"ours:use"}}',
  [FUNCTION]:
    "# Runs again.\nadvancement revoke @s only ours:use\n$say $(word)\nkill @e[type=#ours:mobs]\n",
  [MOBS]: '{"values":[{"id":"copper_golem","required":false},"a_mod:yeti"]}',
  [TAG]: '{"values":["ours:use"]}',
  [DIMENSION]:
    '{"type":"minecraft:overworld","generator":{"type":"minecraft:flat","settings":{"layers":[],"structure_overrides":[]}}}',
};

/** Plants each fault in a copy of the pack. The check must pass the pack, and blame each file. */
async function expectCaught(version, files, planted) {
  const copies = planted.map(([file, from, to]) => ({
    ...files,
    [file]: files[file].replace(from, to),
  }));
  const { judged } = await check([files, ...copies].map((copy) => ({ version, files: copy })));
  const blamed = judged.map(({ complaints }) => complaints[0]?.message.split(":")[0]);
  expect(blamed).toEqual([undefined, ...planted.map(([file]) => file)]);
  expect(judged.map(({ verdict }) => verdict).slice(1)).toEqual(planted.map(() => "fault"));
}

describeWithReports("the check of packs", () => {
  test("finds a fault in each kind of file of a data pack", () =>
    expectCaught("1.21.4", DATA_PACK, [
      ["pack.mcmeta", "61", '"61"'],
      ["pack.mcmeta", ',"description":"Ours"', ""],
      ["pack.mcmeta", "}}", "}"],
      [ADVANCEMENT, "using_item", "use_item"],
      [ADVANCEMENT, '"items"', '"item"'],
      [ADVANCEMENT, "ours:use", "ours:gone"],
      [FUNCTION, "revoke", "remove"],
      [FUNCTION, "ours:use", "ours:gone"],
      [FUNCTION, "$(word)", "word"],
      [FUNCTION, "#ours:mobs", "#ours:gone"],
      [MOBS, "false", "true"],
      [TAG, "values", "value"],
      [TAG, "ours:use", "ours:gone"],
      [DIMENSION, "minecraft:flat", "minecraft:void"],
      [DIMENSION, "layers", "layer"],
      [DIMENSION, "minecraft:overworld", "ours:gone"],
    ]));

  test("finds a file in the wrong folder, and one that only an earlier pack had", async () => {
    const { [FUNCTION]: text, ...others } = DATA_PACK;
    const { judged } = await check([
      { version: "1.21.4", files: DATA_PACK },
      { version: "1.21.4", files: others },
      { version: "1.21.4", files: { [FUNCTION]: "advancement grant @s only ours:use" } },
      { version: "1.21.4", files: { ...DATA_PACK, "data/ours/functions/old.mcfunction": text } },
      { version: "1.21.4", files: { ...DATA_PACK, "data/ours/function/a.mcfunc": text } },
    ]);
    expect(judged.map(({ verdict }) => verdict)).toEqual([
      "both accept",
      "fault",
      "fault",
      "fault",
      "fault",
    ]);
  });

  test("passes the site's resource pack from 1.21.4 on, but not with a fault", async () => {
    const files = filesOfZip((await buildResourcePack(await createWorld(), OPERATOR)).zip);
    const versions = listReports(REPORTS)
      .map((report) => report.replace(/-.*/, ""))
      .filter((version) => version.localeCompare("1.21.4", "en", { numeric: true }) >= 0);
    const { judged, passed } = await check(versions.map((version) => ({ version, files })));
    expect(
      judged.flatMap(({ version, complaints }) =>
        complaints.map(({ message }) => `${version} ${message}`),
      ),
    ).toEqual([]);
    expect(passed).toBe(true);

    const [item, model] = ["items", "models/item"].map(
      (folder) => `assets/classeur/${folder}/card/nature_pig.json`,
    );
    await expectCaught("1.21.4", files, [
      [item, "minecraft:model", "minecraft:mode"],
      [item, "nature_pig", "gone"],
      [model, "textures", "texture"],
      [model, "nature_pig", "gone"],
    ]);
  });
});
