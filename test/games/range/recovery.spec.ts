import { expect, test } from "../../support/index.ts";
import {
  api,
  button,
  card,
  chips,
  closeWindow,
  dialog,
  expectState,
  FIGHTER,
  fill,
  MAGE,
  notice,
  openSheet,
  rollSkill,
  showTab,
  skillRow,
  state,
  submit,
  wound,
} from "../../support/play.ts";

const ACTIVE = { group: "physical", stabilised: false };
const STABILISED = { group: "physical", stabilised: true };

test("first aid on oneself and on another, then both rests", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  await wound(one, FIGHTER, "Melee", 3);
  const [fighter, mage] = [await openSheet(one, FIGHTER), await openSheet(two, MAGE)];
  const patient = { "Wound to stabilise": "Sample fighter: Injured" };
  const own = await rollSkill(fighter, "First Aid", [2, 3], patient);
  await expect(card(two, own)).toContainText("The wound of Sample fighter is stabilised");
  await expect(skillRow(fighter, "Melee")).toContainText("5–7");

  const id = await rollSkill(mage, "First Aid", [3, 5], { "Wound to stabilise": "Sample fighter: Injured 2" });
  await expect(chips(card(two, id))).toHaveText(["Level 3", "Stabilised wounds −1"]);
  await expect(button(card(one, id), /^Accept/)).toHaveCount(0);
  await button(card(two, id), /^Push hard/).click();
  await expect(card(two, id)).toContainText("Waiting for Sample fighter to accept");
  await button(fighter, "First aid from Sample mage").click();
  await button(one.locator(".ff-card-window"), "Accept first aid: Injured 2").click();
  await expectState(two, FIGHTER, { wounds: [STABILISED, STABILISED, ACTIVE] });
  await closeWindow(one.locator(".ff-dialog"));
  await button(card(two, id), "Undo Push hard").click();
  await expect(notice(two, FIGHTER)).toContainText("First aid from Sample mage");

  await button(fighter, "Rest").click();
  await submit(one, { "Protected and warm: −1 fatigue": false });
  await expectState(one, FIGHTER, { fatigue: 4 });
  await button(fighter, "Rest").click();
  await submit(one);
  await expectState(one, FIGHTER, { fatigue: 3 });
  await button(fighter, "Rest").click();
  await fill(one, { Rest: "Long rest", "Change in corruption": "+2" });
  await expect(dialog(one)).toContainText("Fatigue → 0 · Corruption +2 · Injured healed · Injured 2 healed");
  await submit(one);
  await expectState(two, FIGHTER, { fatigue: 0, corruption: 3, wounds: [ACTIVE] });
});

test("a scar clears its group's wounds for a level in each skill", async ({ table }) => {
  const page = await table.join("Player 1");
  const sheet = await openSheet(page, FIGHTER);
  await expect(button(sheet, "Take a scar…")).toHaveCount(0);
  await wound(page, FIGHTER, "Melee");
  await wound(page, FIGHTER, "Lore");
  const before = await state(page, FIGHTER);
  await button(sheet.locator('[data-skill-group="physical"]'), "Take a scar…").click();
  await expect(dialog(page)).toContainText("1 wound goes");
  await submit(page, { "What mark does it leave?": "A limp" });
  await expectState(page, FIGHTER, {
    scars: 1,
    wounds: [{ group: "mental" }],
    skills: { ...before.skills, Melee: 3, Ranged: -1, Athletics: 1, Stealth: 0, Endurance: 2 },
  });
  await showTab(sheet, "Story");
  await expect(sheet.locator('[data-marks="scars"] li')).toHaveText("A limp Physical");

  await showTab(sheet, "History");
  await button(sheet, /^Undo: Melee/).click();
  await expect(notice(page, "cannot be undone")).toContainText("A limp");
  await button(sheet, /^Undo: Scar/).click();
  await expect.poll(() => state(page, FIGHTER)).toEqual(before);
});

test("a long rest, alone or with the party, takes first aid that is still waiting", async ({ table }) => {
  const [one, two] = [await table.join("Player 1"), await table.join("Player 2")];
  const rests = [
    () => api(one, "rest", FIGHTER, "long"),
    async () => api(one, "joinRest", FIGHTER, await api(one, "partyRest", "long")),
  ];
  for (const rest of rests) {
    await wound(one, FIGHTER, "Melee");
    await expectState(two, FIGHTER, { wounds: [{ stabilised: false }] });
    const aid = await api(two, "roll", MAGE, "First Aid", { target: FIGHTER, dice: [2, 4] });
    await expect(card(one, aid)).toBeVisible();
    await expect(api(one, "rest", FIGHTER, "long", { corruption: "much" })).rejects.toThrow("much");
    await expectState(one, FIGHTER, { wounds: [{ stabilised: false }] });
    await rest();
    await expectState(two, FIGHTER, { wounds: [] });
  }
});
