import { findActor, findEntry, isActor, type ActorLike } from "../data/actors.ts";
import type { CombatLike } from "../data/combats.ts";
import { wouldExpose } from "../data/hidden-combatants.ts";
import { currentGame } from "../platform/settings.ts";
import { onlyKnown, optionsOf } from "../../rules/input.ts";
import { currentHide } from "../../rules/ledger/visibility.ts";
import type { AmendOptions } from "../../rules/range/corrections.ts";
import { draftEdit, draftNudge, type HandEdit } from "../../rules/range/edits.ts";
import { refuse } from "../../rules/refusal.ts";
import type { WorldlinerValues } from "../../rules/worldlines/edits.ts";
import { Check } from "../../rules/worldlines/kinds.ts";
import { write } from "./support/transaction.ts";
import { endFight as endRounds } from "../../games/range/commands/combat/end-fight.ts";
import type { ResolveRequest } from "../../games/range/commands/combat/resolve-round.ts";
import { THROW } from "./support/options.ts";
import { findAdventurer, owned } from "./support/permissions.ts";
import { help as helpRoll, type HelpRequest } from "../../games/range/commands/help.ts";
import { amend as amendRoll } from "../../games/range/commands/settle.ts";
import { amendCheck, augment, type AugmentRequest } from "../../games/worldlines/commands/check.ts";
import { editWorldliner, nudgeGauge } from "../../games/worldlines/commands/set.ts";
import { endEncounter } from "../../games/worldlines/commands/momentum.ts";

// The commands that both games have. The action or the actor says which game is meant; only a fight follows the setting.

export function help(actor: ActorLike, id: string, options?: HelpRequest & AugmentRequest): Promise<void> {
  const { ledger, entry } = findEntry(id);
  const helper = owned(findActor(actor));
  if (wouldExpose(helper, currentHide(ledger, entry))) refuse("unseenHelper", { name: helper.name });
  const isCheck = Check.is(entry);
  onlyKnown(options, isCheck ? ["skill", "sum", "dice"] : [...THROW, "skill", "bonusOnly"]);
  return (isCheck ? augment : helpRoll)(actor, id, options);
}

export function amend(id: string, options: AmendOptions & { bonus?: number | string }): Promise<void> {
  const isCheck = Check.is(findEntry(id).entry);
  onlyKnown(options, ["modifier", "text", isCheck ? "bonus" : "experience"]);
  return (isCheck ? amendCheck : amendRoll)(id, options);
}

export function endFight(combat: CombatLike, options?: ResolveRequest): Promise<string | undefined> {
  return currentGame() === "range" ? endRounds(combat, options) : endEncounter(combat);
}

export async function set(wanted: ActorLike, values: HandEdit & WorldlinerValues): Promise<void> {
  const actor = owned(findActor(wanted));
  const edit = optionsOf(values);
  const only = (...names: string[]): typeof edit => {
    const unknown = Object.keys(edit).find((name) => !names.includes(name));
    return unknown ? refuse("unknownValue", { value: unknown }) : edit;
  };
  if (isActor(actor, "worldliner")) return editWorldliner(actor, only("energy", "health", "skills"));
  const draft = draftEdit(findAdventurer(actor).system.now, only("fatigue", "corruption", "skills", "wear"));
  if (draft) await write(actor, draft, { chat: false });
}

/** A token bar's "+1" or "-1". */
export async function nudge(wanted: ActorLike, bar: string, by: number): Promise<void> {
  const actor = owned(findActor(wanted));
  if (isActor(actor, "worldliner")) return nudgeGauge(actor, bar, by);
  const draft = draftNudge(bar, by);
  if (draft) await write(actor, draft, { chat: false });
}
