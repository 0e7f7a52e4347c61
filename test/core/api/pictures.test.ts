import { expect, test } from "../../support/node/index.ts";

test("a new actor or item starts with its type's picture, and keeps one that it is given", async ({ gm }) => {
  const pictureOf = (name: string, data: object) =>
    gm.evaluate(
      `getDocumentClass("${name}").create(${JSON.stringify({ name: "New", ...data })}).then(({ img }) => img)`,
    );
  expect(await pictureOf("Actor", { type: "person" })).toBe("systems/fail-forward/assets/defaults/person.svg");
  expect(await pictureOf("Actor", { type: "foe" })).toBe("systems/fail-forward/assets/defaults/foe.svg");
  expect(await pictureOf("Item", { type: "equipment" })).toBe("systems/fail-forward/assets/defaults/equipment.svg");
  expect(await pictureOf("Item", { type: "gear", img: "icons/svg/aura.svg" })).toBe("icons/svg/aura.svg");
});
