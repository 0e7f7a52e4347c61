import { rollAction } from "../data/rolls.ts";
import { nonceOf } from "../rules/ledger/keys.ts";
import { Reveal } from "../rules/ledger/kinds.ts";
import { hiding } from "../rules/ledger/visibility.ts";
import { Click } from "./click.ts";
import { ownedEntry } from "./notes.ts";
import { settleOffer } from "./range/offers.ts";

/** Shows a hidden roll to everyone. Only a GM can see a blind one, so only a GM can reveal it. */
export async function reveal(id: string): Promise<void> {
  const { actor, ledger, entry } = ownedEntry(id);
  const root = ledger.root(entry);
  const hide = hiding(ledger, root);
  if (!hide) return;
  const click = new Click();
  const gm = hide.mode === "blind" || undefined;
  const revealed = click.add(actor, Reveal.draft({ topic: `reveal-${nonceOf(root)}`, of: root.key, gm }));
  const action = rollAction(actor, root);
  if (action) settleOffer(click, action, revealed);
  await click.commit();
}
