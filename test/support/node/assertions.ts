import { expect, vi } from "vitest";
import english from "../../../lang/en.json";
import { api, state } from "../macros.ts";
import type { Client } from "./client.ts";

export type Code = keyof typeof english.FF.Refusal;

/** A refusal's English sentence, with anything but an unfilled slot in each slot. */
function sentence(code: Code) {
  const parts = english.FF.Refusal[code].split(/\{\w+\}/).map((part) => part.replace(/[.*+?^$()|[\]\\]/g, "\\$&"));
  return new RegExp(`^${parts.join(String.raw`(?!\{\w+\}|FF\.)[^]*`)}$`);
}

/** Matches the error of a refusal: its code, and its sentence. */
export function refusal(code: Code) {
  return { code, message: expect.stringMatching(sentence(code)) };
}

/** Tries again until `attempt` does not throw, for what no promise waits for, such as a redraw. */
export function eventually<Result>(attempt: () => Result | Promise<Result>) {
  return vi.waitFor(attempt, { interval: 2, timeout: 10_000 });
}

/** Does something, and lists what the client wrote meanwhile, such as "update Actor". */
export async function writesOf(client: Client, act: () => Promise<unknown>) {
  const from = client.link.writes.length;
  await act();
  return client.link.writes.slice(from).map(({ action, documentName }) => `${action} ${documentName}`);
}

/** Makes an API call, expects exactly these writes, and resolves to the call's result. */
export async function writes<Result = string>(expected: string[], client: Client, call: string, ...args: unknown[]) {
  let result: Result | undefined;
  const written = await writesOf(client, async () => (result = await api<Result>(client, call, ...args)));
  expect(written, `what ${call} writes`).toEqual(expected);
  return result as Result;
}

/**
 * Expects an API call, or any other act, to be refused with this code and its sentence, and to write nothing.
 * Resolves to the sentence.
 */
export async function refuses(code: Code, client: Client, act: string | (() => Promise<unknown>), ...args: unknown[]) {
  const label = `${String(act)} ${JSON.stringify(args).slice(0, 200)}`;
  let error: unknown;
  const written = await writesOf(client, () =>
    (typeof act === "string" ? api(client, act, ...args) : act()).catch((thrown: unknown) => (error = thrown)),
  );
  expect(error, label).toBeInstanceOf(Error);
  const { code: given, message } = error as Error & { code?: string };
  expect({ code: given, message }, label).toEqual(refusal(code));
  expect(written, label).toEqual([]);
  return message;
}

/** As `refuses`, for a refusal that reaches the user only as a notification. */
export async function warns(code: Code, client: Client, act: () => Promise<unknown>) {
  await client.evaluate("ui.notifications.clear()");
  const written = await writesOf(client, async () => {
    await act();
    await eventually(async () => expect(await client.notices()).toContainEqual(refusal(code).message));
  });
  expect(written).toEqual([]);
}

export async function expectState(client: Client, actor: string, expected: Record<string, unknown>) {
  expect(await state(client, actor)).toMatchObject(expected);
}

/** Expects a call, whose other arguments are good, to refuse an option that it lacks and options that are no object. */
export async function checksOptions(client: Client, call: string, ...args: unknown[]) {
  expect(await refuses("unknownOption", client, call, ...args, { colour: "red" })).toContain("“colour”");
  for (const options of [2, 0, "text", true, []]) await refuses("notObject", client, call, ...args, options);
}

/** What counts as no options at all: leaving them out, null, and any name whose value is undefined. */
export const NO_OPTIONS = [[], [null], [{}], [{ colour: undefined }]];
