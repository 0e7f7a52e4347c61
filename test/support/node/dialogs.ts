import { expect } from "vitest";
import { eventually } from "./assertions.ts";
import type { Client } from "./client.ts";

// Working a client's dialogs and cards, in Node.

/** The last element that fits the selector, once there is one. */
export function shown<Found extends HTMLElement = HTMLInputElement>(client: Client, selector: string) {
  return eventually(async () => {
    const found = await client.evaluate((wanted) => [...document.querySelectorAll(wanted)].at(-1), selector);
    if (!found) throw new Error(`Nothing fits ${selector}.`);
    return found as Found;
  });
}

export async function fill(client: Client, name: string, value: string) {
  const field = await shown(client, `.ff-dialog [name="${name}"]`);
  field.value = value;
  field.dispatchEvent(await client.evaluate(() => new Event("input", { bubbles: true })));
}

/** Submits the open dialog, and waits for it to close. */
export async function submit(client: Client) {
  const form = await shown(client, ".ff-dialog");
  form.dispatchEvent(await client.evaluate(() => new Event("submit", { cancelable: true })));
  await eventually(() => expect(form.isConnected, form.querySelector(".ff-problem")?.textContent).toBe(false));
}

export function say(client: Client, text: string) {
  return client.evaluate(`Hooks.call("chatMessage", null, ${JSON.stringify(text)}, {})`);
}

export function showLastMessage(client: Client) {
  return client.evaluate("game.messages.contents.at(-1).renderHTML().then((html) => document.body.append(html))");
}

/** Draws a combat tracker, since there is no sidebar, and presses one of its buttons. */
export async function pressOnTracker(client: Client, action: string) {
  await client.evaluate("(globalThis.tracker ??= new CONFIG.ui.combat()).render({ force: true, combat: game.combat })");
  (await shown(client, `.ff-tracker [data-action="${action}"]`)).click();
}
