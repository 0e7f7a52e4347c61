import { nonceOf } from "../../rules/ledger/keys.ts";
import { Keep } from "../../rules/ledger/kinds.ts";
import { followUpLinks } from "../../rules/ledger/visibility.ts";
import { refuse } from "../../rules/refusal.ts";
import { isOrphan } from "../data/orphans.ts";
import { findEntry } from "../data/secrets.ts";
import { command } from "./support/command.ts";
import { owned } from "./support/permissions.ts";
import { write } from "./support/transaction.ts";

/** Lets an orphan stand: an effect whose cause on another actor has died. A repeat does nothing. */
export const keep = command(async (id: string): Promise<void> => {
  const found = findEntry(id);
  const { actor, ledger, entry } = found;
  owned(actor);
  if (ledger.followUps(entry).some(Keep.is)) return;
  if (!isOrphan(found)) refuse("notOrphan");
  const draft = Keep.draft({ topic: `keep-${nonceOf(entry)}`, ...followUpLinks(ledger, entry) });
  await write(actor, draft, { chat: false });
});
