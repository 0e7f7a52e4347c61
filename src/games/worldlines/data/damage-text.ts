import { ledgerOf } from "../../../core/data/actors.ts";
import { labelled } from "../../../core/data/descriptions.ts";
import { landedEffects } from "../../../core/data/landed.ts";
import { line, t } from "../../../core/platform/language.ts";
import { fitsResult } from "../../../rules/worldlines/damage.ts";
import type { Change } from "../../../rules/worldlines/kinds.ts";
import { isPending, type DamageOffer } from "./damage-offers.ts";
import { changeText } from "./text.ts";

/** What has become of an attack's damage, for its card and its text. */
export function offerText(offer: DamageOffer): string {
  const { result, target, amount: count, hasHealth, applied } = offer;
  const name = result.check.target?.name ?? "";
  if (!applied)
    return t(isPending(offer) ? "Damage.pending" : hasHealth ? "Damage.nothing" : "Damage.noHealth", { name, count });
  const ledger = ledgerOf(target);
  return labelled(
    name,
    line(
      ...landedEffects<Change>(ledger, applied).map(changeText),
      ledger.isLatest(applied) && target.system.now.down && t("Damage.down"),
      !fitsResult(applied, result) && t("Damage.changed", { count }),
    ),
  );
}
