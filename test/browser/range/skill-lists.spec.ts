import { refusing } from "../stored/refusal.ts";
import { expect, test } from "../support/index.ts";
import { api, FIGHTER, items, state } from "../support/play.ts";

const groups = [{ id: "physical", name: "Physical", wound: "Injured" }];
const skill = (name: string, id?: unknown) => ({ id, name, group: "physical" });

test("a faulty skill list is refused, and nothing is wiped", { tag: "@faults" }, async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const refused = refusing(table, gm);
  const lists: [object, string][] = [
    [{}, "must be a list"],
    [{ groups }, "must be a list"],
    [{ groups, skills: [skill("Riding", 1)] }, "must be text"],
    [{ groups, skills: [skill("Riding", "a"), skill("Rowing", "a")] }, "Two skills have the id “a”"],
  ];
  for (const [list, reason] of lists) {
    await refused(() => api(gm, "arrangeSkills", FIGHTER, list), reason);
    await refused(() => api(gm, "saveDefaultSkills", list), reason);
  }
  await refused(() => api(gm, "applyDefaultSkills", [FIGHTER], { prune: "false" }), "true or false");
  const melee = (await items(gm, FIGHTER)).find(({ name }) => name === "Melee")!;
  await refused(
    () => api(gm, "arrangeSkills", FIGHTER, { groups, skills: [skill("Lore", melee._id)] }),
    "Two skills are called “Lore”",
  );
});

test("a skill list that is saved twice adds each new skill once", async ({ table }) => {
  const page = await table.join("Player 1");
  const count = async () => (await items(page, FIGHTER)).length;
  const before = await count();
  for (const name of ["Riding", "Horsemanship"]) {
    await api(page, "arrangeSkills", FIGHTER, {
      groups,
      skills: [skill(name, "new"), skill("Rowing"), skill("Melee")],
    });
  }
  expect(await count()).toBe(before + 2);
  expect((await state(page, FIGHTER)).skills).toMatchObject({ Melee: 4, Horsemanship: 0, Rowing: 0 });
});
