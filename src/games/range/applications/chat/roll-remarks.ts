import { line, quoted, t } from "../../../../core/platform/language.ts";
import type { Optional } from "../../../../core/views/widgets.ts";
import { withFollowUps } from "../../../../rules/ledger/undo.ts";
import { effectsOf } from "../../../../rules/range/effects.ts";
import { isUnresolved } from "../../data/fights.ts";
import { houseRules } from "../../data/house-rules.ts";
import type { RollAction } from "../../data/rolls.ts";
import { setbackOf } from "../../data/setbacks.ts";
import { overruledRound, type Overruled } from "./overruled.ts";

/** What a roll's card remarks on. The template `games/range/chat/roll` has the sentences. */
export interface Remarks {
  /** The cost or the trouble, in its player's words. */
  chosen: Optional<string>;
  /** Its twist is solved, or circumstances have changed since it was given up. */
  isSolved: boolean;
  ruled: Optional<string>;
  /** The option that help has made needless. */
  droppedOption: Optional<string>;
  /** Help may still make its option needless. */
  provisional: Optional<boolean>;
  overruled?: Overruled;
  unresolved: boolean;
  spentTwice: boolean;
}

export function rollRemarks(action: RollAction): Remarks {
  const { actor, ledger, roll, choice, ruling, outcome, held } = action;
  const unresolved = isUnresolved(actor, roll);
  return {
    chosen: choice?.text && outcome === choice.option && t(`Card.chose.${choice.option}`, { text: choice.text }),
    isSolved: !!setbackOf(action)?.end,
    ruled: ruling && line(t("Card.ruled"), quoted(ruling.text)),
    droppedOption: held && choice && outcome !== choice.option && t(`Option.${choice.option}`),
    provisional: held && choice && houseRules().offerHelp && !unresolved,
    overruled: overruledRound(action),
    unresolved,
    spentTwice: withFollowUps(ledger, roll)
      .filter((entry) => effectsOf(entry).some(({ type }) => type === "spend"))
      .some(({ key }) => actor.system.now.spentTwice.includes(key)),
  };
}
