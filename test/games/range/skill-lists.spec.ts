import type { Page } from "@playwright/test";
import { refusing } from "../../core/stored/refusal.ts";
import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  callOn,
  dialog,
  field,
  FIGHTER,
  items,
  openSheet,
  sidebar,
  source,
  state,
  submit,
} from "../../support/play.ts";

const groups = [{ id: "physical", name: "Physical", wound: "Injured" }];
const skill = (name: string, id?: unknown) => ({ id, name, group: "physical" });

const listOf = async (page: Page, actor: string) => ({
  groups: Object((await source(page, actor)).system).groups as typeof groups,
  skills: (await items(page, actor))
    .filter(({ type }) => type === "skill")
    .map(({ name, system }) => ({ name, group: system.group, role: system.role })),
});

test("the editor saves only what was edited in it", async ({ table }) => {
  const [gm, page] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await button(await openSheet(page, FIGHTER), "Edit skills and groups").click();
  await button(dialog(page), "Add a skill").first().click();
  await expect(field(dialog(page), "Skill name").nth(5)).toBeFocused();
  await page.keyboard.type("Riding");

  await callOn(gm, [FIGHTER, "Lore"], "update", { name: "Herb lore", "system.role": "firstAid" });
  await callOn(gm, [FIGHTER, "Stealth"], "delete");
  const arcane = { id: "arcane", name: "Arcane", wound: "Drained" };
  const list = await listOf(gm, FIGHTER);
  await api(gm, "arrangeSkills", FIGHTER, {
    groups: [...list.groups, arcane],
    skills: [{ name: "Runes", group: "arcane" }],
  });
  await expect(button(dialog(page), "Remove Runes")).toBeVisible();
  await submit(page);

  const saved = await listOf(page, FIGHTER);
  expect(saved.groups).toContainEqual(arcane);
  expect(saved.skills).toHaveLength(list.skills.length + 2);
  expect(saved.skills).toEqual(
    expect.arrayContaining([
      { name: "Riding", group: "physical", role: "ordinary" },
      { name: "Runes", group: "arcane", role: "ordinary" },
      { name: "Herb lore", group: "mental", role: "firstAid" },
    ]),
  );
});

test(
  "the world's list takes no special use away, and gives no two skills one name",
  { tag: "@faults" },
  async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const refused = refusing(table, gm);
    await api(gm, "saveDefaultSkills", { groups, skills: [skill("Wealth"), skill("First Aid")] });
    await api(gm, "applyDefaultSkills", [FIGHTER]);
    expect((await listOf(gm, FIGHTER)).skills.filter(({ role }) => role !== "ordinary")).toEqual([
      { name: "First Aid", group: "physical", role: "firstAid" },
      { name: "Wealth", group: "", role: "wealth" },
    ]);
    await api(gm, "saveDefaultSkills", { groups, skills: [skill("Lore", "melee")] });
    await refused(
      () => api(gm, "applyDefaultSkills", [FIGHTER]),
      "Sample fighter has a skill of their own called “Lore”",
    );
    await refused(() => callOn(gm, [FIGHTER, "Stealth"], "update", { name: "melee" }), "melee");

    await sidebar(gm, "Settings");
    await button(gm, "Configure Settings").click();
    await button(gm, "Edit the list").click();
    await button(dialog(gm), "Add Wealth").click();
    await submit(gm);
    await gm.evaluate(`Actor.create({ name: "Newcomer", type: "adventurer" }).then(() => {})`);
    expect((await state(gm, "Newcomer")).skills).toEqual({ Lore: 0, Wealth: 2 });
  },
);
