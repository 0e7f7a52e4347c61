import { findByName, quote } from "../../rules/input.ts";
import type { Entry } from "../../rules/ledger/entry.ts";
import type { Ledger } from "../../rules/ledger/ledger.ts";
import { refuse } from "../../rules/refusal.ts";
import {
  causedSlot,
  fills,
  type Clock,
  type ClockEdit,
  type ClockEffect,
  type Tick,
} from "../../rules/table/clocks.ts";
import type { RecapPart } from "../entry-type.ts";
import { line, numeral, t } from "../platform/language.ts";
import { isGmless } from "../platform/settings.ts";
import { isActor, partyActor, partyLedger } from "./actors.ts";
import { amountText, labelled } from "./descriptions.ts";
import { landedEffects } from "./landed.ts";
import type { Located } from "./types.ts";

/** Every clock, the secret ones too, oldest first. */
export function allClocks(): readonly Clock[] {
  const party = partyActor();
  return isActor(party, "party") ? party.system.clocks : [];
}

export function visibleClocks(): Clock[] {
  return allClocks().filter(({ secret }) => game.user.isGM || !secret);
}

/** Finds by id or name. To a player, a secret clock is unknown. */
export function findClock(wanted: unknown): Clock {
  return findByName(visibleClocks(), wanted) ?? refuse("unknownClock", { value: quote(wanted) });
}

/** Whether this user may rename, resize and remove a clock. Anyone who sees one may tick it. */
export function mayEditClock({ gm }: Clock): boolean {
  return game.user.isGM || !gm || isGmless();
}

/** Whether an entry has caused a tick, even one that was undone since. */
export function hasTicked(cause: Entry): boolean {
  const [party, slot] = [partyLedger(), causedSlot(cause)];
  return !!party.inSlot(slot) || party.isDead(slot);
}

/** What the API's `clocks` gives. */
export function readClocks(): Omit<Clock, "gm" | "since">[] {
  return visibleClocks().map(({ id, name, size, filled, kind, secret }) => ({
    id,
    name,
    size,
    filled,
    ...(kind && { kind }),
    ...(secret && { secret }),
  }));
}

/** "4 of 6". */
export function countText({ filled, size }: Clock): string {
  return t("Clock.count", { filled: numeral(filled), size: numeral(size) });
}

/** "Heat +1 · 4 of 6". A dialog's preview and History both come from here. */
export function clockText(effect: ClockEffect): string {
  const { name, change, moved } = effect;
  const what = change === "ticked" ? amountText(name, { by: moved }) : labelled(t(`Clock.change.${change}`), name);
  return line(what, countText(effect), fills(effect) && t("Clock.filled"));
}

export function describeClockEntry(entry: ClockEdit | Tick, ledger: Ledger): string {
  const [effect] = landedEffects<ClockEffect>(ledger, entry);
  return line(effect ? clockText(effect) : amountText(entry.name, {}), "reason" in entry && entry.reason);
}

/** A recap tells only the tick that filled a clock. */
export function filledRecap({ ledger, entry }: Located<Tick>): RecapPart | undefined {
  const isFilling = landedEffects<ClockEffect>(ledger, entry).some(fills);
  return isFilling ? { tally: "clock", text: describeClockEntry(entry, ledger) } : undefined;
}
