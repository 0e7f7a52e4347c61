import { undoButton } from "../../../../core/applications/buttons.ts";
import { hideButton, removeButton } from "../../../../core/applications/sidebar/combatants.ts";
import { faceOf, isVisible } from "../../../../core/data/secrets.ts";
import { isPlayedByUser, isPlayerCharacter } from "../../../../core/data/sharing.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { TrackerRow } from "../../../../core/views/tracker.ts";
import { compact, type Button, type Optional, type Tone } from "../../../../core/views/widgets.ts";
import type { Entry } from "../../../../rules/ledger/entry.ts";
import { isSuccess } from "../../../../rules/range/action.ts";
import { wantsHelp } from "../../../../rules/range/allowed.ts";
import { offersKill } from "../../../../rules/range/combat/foe.ts";
import { actionsInRound, nextAction } from "../../../../rules/range/combat/rounds.ts";
import { Help } from "../../../../rules/range/kinds.ts";
import { sumOf } from "../../../../rules/range/totals.ts";
import { fightOf, type Fight } from "../../data/fights.ts";
import type { RollAction } from "../../data/rolls.ts";
import type { RoundInPlay } from "../../data/rounds.ts";
import { neededText } from "../../data/text.ts";
import { helpButton, helpHint, isHelpable } from "../helping.ts";
import { outcomeTone } from "../odds.ts";
import { pendingText } from "../pending.ts";
import { isOwn, likelyButton } from "../quick-actions.ts";

type Fighter = RoundInPlay["fighters"][number];

/** A roll, a help or a pass. For one that this user may not see it is empty, and says only that the character has acted. */
interface ActionView {
  kind?: string;
  text?: string;
  id?: string;
  outcome?: string;
  tone?: Tone;
  succeeds?: boolean;
  needsHelp?: boolean;
  help?: Button;
  hint?: string;
  /** The foe that this user may choose to kill. */
  victim?: Optional<string>;
  settles?: boolean;
}

/** What the partial `fighter` draws. */
export interface PartyRow extends TrackerRow, Pick<Fighter, "away" | "hidden"> {
  uuid: string;
  /** The name, for use in a sentence. */
  subject: string;
  actions: ActionView[];
  pending?: string;
  elsewhere: boolean;
  mayAct: boolean;
  /** This user plays the character, and the round is being played. */
  mine: boolean;
  isRare: boolean;
  likely: Optional<Button>;
  move: Optional<Pick<Button, "label" | "value">>;
  undo: Optional<Button>;
}

function rollView(action: RollAction): ActionView {
  const { actor, roll, outcome, range, id } = action;
  const skill = roll.throw.skill.name;
  return {
    id,
    text: line(
      roll.target ? t("Tracker.skillOn", { skill, name: roll.target.name }) : skill,
      String(sumOf(roll.throw)),
      neededText(range),
    ),
    outcome: line(t(`Outcome.${outcome}`), action.critical && t("Card.critical")),
    tone: outcomeTone(outcome),
    succeeds: isSuccess(outcome),
    needsHelp: outcome === "open" && isHelpable(action),
    help: helpButton(action),
    hint: helpHint(action),
    victim: isPlayedByUser(actor) && offersKill(action) && !action.kill && line(roll.target?.name),
    settles: actor.isOwner && wantsHelp(action) && outcome === "open",
  };
}

function actionView({ ledger, actions }: Fighter, entry: Entry): ActionView {
  if (!isVisible(ledger, entry)) return {};
  const action = actions.find(({ roll }) => roll === entry);
  if (action) return rollView(action);
  return { kind: entry.kind, text: Help.is(entry) ? t("Tracker.helps", { name: entry.roller }) : undefined };
}

export function partyRows(fight: Fight, round: RoundInPlay): PartyRow[] {
  const running = fight.started && !fight.ended && fight.acting === fight.current;
  return round.fighters.map((fighter, index) => {
    const { actor, ledger, away, hidden } = fighter;
    const { name } = fighter.adventurer;
    const entries = actionsInRound(ledger, round.id);
    // An action goes to one fight only, so here its buttons would act in the other.
    const elsewhere = running && fightOf(actor)?.id !== fight.id;
    const mayAct = running && !elsewhere && !!nextAction(ledger, round.id);
    const mine = running && !elsewhere && isPlayedByUser(actor);
    const isRare = game.user.isGM && !isOwn(actor);
    const last = mine && entries.at(-1);
    const before = last && round.fighters[index - 1];
    const combatant = fight.combat.combatants.find((each) => each.actor === actor);
    return {
      id: combatant?.id,
      name,
      img: faceOf(actor),
      opens: actor.visible && actor.uuid,
      uuid: actor.uuid,
      subject: line(name),
      away,
      hidden: hidden && combatant?.hidden,
      elsewhere,
      mayAct,
      mine,
      isRare,
      actions: entries.map((entry) => actionView(fighter, entry)),
      pending: pendingText(actor, round.id),
      likely: isRare && mine && mayAct && likelyButton(actor, round),
      move: before && {
        label: t("Tracker.moveBefore", { name, other: before.adventurer.name }),
        value: `${actor.uuid} ${before.actor.uuid}`,
      },
      undo: last && undoButton(actor, last, t("Tracker.undo", { name })),
      menu: compact(!isPlayerCharacter(actor) && hideButton(combatant), removeButton(combatant)),
    };
  });
}
