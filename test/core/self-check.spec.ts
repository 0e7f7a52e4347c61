import { expect, test } from "../support/index.ts";

test("the self-check runs from the settings, passes, and copies its report", { tag: "@v13" }, async ({ table }) => {
  test.setTimeout(120_000);
  const page = await table.join("Gamemaster", { permissions: ["clipboard-read", "clipboard-write"] });
  const world = () =>
    page.evaluate("JSON.stringify([[...game.collections].map((each) => each.contents), game.packs.size])");
  const before = await world();
  await page.getByRole("tab", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Configure Settings" }).click();
  await page.getByRole("button", { name: "Run the self-check" }).click();

  const report = page.getByRole("textbox", { name: "What will be copied" });
  await expect(report).toHaveValue(/passed.*Deleting the temporary/s, { timeout: 100_000 });
  await expect(report).toHaveValue(/^\d\d passed, 0 failed/);
  await expect(page.locator(".ff-window")).toHaveCount(1);
  const text = await report.inputValue();
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  await expect(report).toBeHidden();
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe(text);
  expect(await world()).toBe(before);
});
