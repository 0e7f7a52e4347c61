import { referencesOf, splitId } from "../../../rules/ledger/keys.ts";
import { ledgerOf } from "../../data/actors.ts";
import { allCharacters } from "../../data/characters.ts";
import type { AnyActor } from "../../data/types.ts";
import { actorTypeOf } from "../../registry.ts";
import { Transaction } from "./transaction.ts";

/** Seals the help that an actor has given, before it is deleted, so that the results which it made still stand. */
export async function sealHelpBy(helper: AnyActor | null): Promise<void> {
  const transaction = new Transaction();
  const isTheirs = (id: string): boolean => splitId(id).on === helper?.uuid;
  for (const actor of allCharacters().filter((each) => each !== helper && each.isOwner)) {
    const seals = actorTypeOf(actor)?.seals?.(actor, ledgerOf, []) ?? [];
    for (const seal of seals.filter((each) => referencesOf(each).some(isTheirs))) transaction.add(actor, seal);
  }
  await transaction.send();
}
