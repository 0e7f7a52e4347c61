import { targetOf } from "../../../rules/ledger/keys.ts";
import { describeEntry, labelled } from "../../data/descriptions.ts";
import { orphansOf } from "../../data/open-entries.ts";
import { isOrphan } from "../../data/orphans.ts";
import { isVisible, nameOf } from "../../data/secrets.ts";
import type { Located } from "../../data/types.ts";
import { t } from "../../platform/language.ts";

/** What a card says when its entry is an orphan, or has died and left some. */
export function orphanNotices(found: Located): string[] {
  const { ledger, entry } = found;
  if (isOrphan(found)) return [t("Orphan.effect")];
  // Most cards skip the search: only an attack or first aid can stop being a cause while it is live.
  const mayHaveLeftSome = !ledger.isLive(entry) || targetOf(entry);
  return (mayHaveLeftSome ? orphansOf(entry) : [])
    .filter((orphan) => isVisible(orphan.ledger, orphan.entry))
    .map((orphan) =>
      t("Orphan.cause", { what: labelled(nameOf(orphan.actor), describeEntry(orphan.ledger, orphan.entry)) }),
    );
}
