import type { Entry, Hide, Links } from "./entry.ts";
import { Reveal } from "./kinds.ts";
import type { Ledger } from "./ledger.ts";

export interface Viewer {
  id: string;
  isGM: boolean;
}

/** How an entry is hidden now: not at all, once its root is revealed. */
export function currentHide(ledger: Ledger, entry: Entry): Hide | undefined {
  // A reveal's description names its roll, so an undone reveal is as hidden as that roll.
  const subject = Reveal.is(entry) ? ledger.root(entry) : entry;
  return ledger.revealOf(subject) ? undefined : subject.hide;
}

export function canSee(ledger: Ledger, entry: Entry, viewer: Viewer): boolean {
  const hide = currentHide(ledger, entry);
  if (!hide) return true;
  if (hide.mode === "blind") return viewer.isGM;
  return hide.user === viewer.id || (hide.mode === "gm" && viewer.isGM);
}

/** The links of a follow-up: it is as hidden, and as held, as the entry that it follows. */
export function followUpLinks(ledger: Ledger, entry: Entry): Links {
  return { of: entry.key, hide: currentHide(ledger, entry), round: ledger.isHeld(entry) ? entry.round : undefined };
}
