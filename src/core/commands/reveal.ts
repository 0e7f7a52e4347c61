import { nonceOf } from "../../rules/ledger/keys.ts";
import { Reveal } from "../../rules/ledger/kinds.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import { entryTypeOf } from "../registry.ts";
import { command } from "./support/command.ts";
import { ownedEntry } from "./support/permissions.ts";
import { Transaction } from "./support/transaction.ts";

/** Shows a hidden roll to everyone. Only a GM can see a blind one, so only a GM can reveal it. */
export const reveal = command(async (id: string): Promise<void> => {
  const { actor, ledger, entry } = ownedEntry(id);
  const root = ledger.root(entry);
  const hide = currentHide(ledger, root);
  if (!hide) return;
  const transaction = new Transaction();
  const gm = hide.mode === "blind" || undefined;
  const revealed = transaction.add(actor, Reveal.draft({ topic: `reveal-${nonceOf(root)}`, of: root.key, gm }));
  entryTypeOf(root).roll?.onReveal?.(transaction, { actor, ledger, entry: root }, revealed);
  await transaction.commit();
});
