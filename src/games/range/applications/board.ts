import { actorsOf, isActor, ledgerOf } from "../../../core/data/actors.ts";
import { isVisible } from "../../../core/data/secrets.ts";
import type { Board } from "../../../core/game.ts";
import { line, t } from "../../../core/platform/language.ts";
import type { BoardSection } from "../../../core/views/board.ts";
import { compact, type Button } from "../../../core/views/widgets.ts";
import { actionsInRound } from "../../../rules/range/combat/rounds.ts";
import { SkillRoll } from "../../../rules/range/kinds.ts";
import { pass } from "../commands/combat/pass.ts";
import { overrule } from "../commands/overrule.ts";
import { restsOwingExposure } from "../data/exposure.ts";
import { fightOf } from "../data/fights.ts";
import { actionOf, openRolls } from "../data/rolls.ts";
import { roundsToActIn } from "../data/round-posts.ts";
import { openSetbacks } from "../data/setbacks.ts";
import { setbackText } from "../data/text.ts";
import { openAftermaths, unappliedAttacks } from "../data/waits.ts";
import { openAdjust } from "./dialogs/adjust-form.ts";
import { openPartyRest } from "./dialogs/party-rest-forms.ts";
import { helpersFor } from "./helping.ts";
import { UNRESOLVED_ACTIONS, unresolvedRows } from "./pending.ts";
import { QUICK_ACTIONS } from "./quick-actions.ts";
import { SETBACK_ACTIONS, setbackButtons } from "./setbacks.ts";

const MOST_SETBACKS = 50;

function setbackSection(option: "twist" | "giveUp", icon: string): BoardSection {
  const rows = openSetbacks(option, MOST_SETBACKS).map((setback) => ({
    text: setbackText(setback),
    detail: setback.end && t("Setback.isSolved"),
    buttons: setbackButtons(setback),
  }));
  return {
    id: option,
    icon,
    heading: t(`Board.${option}.heading`),
    empty: t(`Board.${option}.empty`),
    rows,
  };
}

/** The ids of the open rolls, and of those held in a round, that one of this user's characters could help. */
function helpableRolls(): string[] {
  return actorsOf("adventurer").flatMap((actor) => {
    const ledger = ledgerOf(actor);
    const round = fightOf(actor)?.round;
    const held = (round ? actionsInRound(ledger, round) : [])
      .filter(SkillRoll.is)
      .filter((roll) => isVisible(ledger, roll));
    return [...openRolls(actor), ...held.map((roll) => actionOf(actor, roll))]
      .filter((action) => helpersFor(action).length)
      .map(({ id }) => id);
  });
}

export const rangeBoard: Board = {
  tools: () =>
    compact<Button>(
      { action: "partyRest", label: t("PartyRest.call"), icon: "fa-fire" },
      game.user.isGM && { action: "adjust", label: t("Adjust.title"), icon: "fa-scale-balanced" },
    ),
  sections: () => [setbackSection("twist", "fa-shuffle"), setbackSection("giveUp", "fa-ban")],
  waiting: (mine) => ({
    cards: [
      ...(game.user.isGM ? [...unappliedAttacks(), ...restsOwingExposure()] : roundsToActIn(mine)),
      ...openAftermaths(),
    ],
    rows: mine
      .filter((actor) => isActor(actor, "adventurer"))
      .flatMap((actor) => unresolvedRows(actor).map((row) => ({ ...row, text: line(actor.name, row.text) }))),
  }),
  helpable: helpableRolls,
  actions: {
    ...SETBACK_ACTIONS,
    ...UNRESOLVED_ACTIONS,
    ...QUICK_ACTIONS,
    pass: (_board, { value = "" }) => pass(value),
    closeRoll: (_board, { value = "" }) => overrule(value, "failure"),
    partyRest: openPartyRest,
    adjust: () => openAdjust(),
  },
};
