import { iconButton, undoButton } from "../../../../core/applications/buttons.ts";
import { hiddenChip, hideButton, removeButton } from "../../../../core/applications/sidebar/combatants.ts";
import { faceOf, isVisible } from "../../../../core/data/secrets.ts";
import { isPlayedByUser, isPlayerCharacter } from "../../../../core/data/sharing.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { TrackerRow } from "../../../../core/views/tracker.ts";
import { compact, type Button, type Chip } from "../../../../core/views/widgets.ts";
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

interface ActionView {
  chip: Chip;
  lines: string[];
  buttons: Button[];
}

function rollView(action: RollAction): ActionView {
  const { actor, roll, outcome, range, id } = action;
  const skill = roll.throw.skill.name;
  const help = helpButton(action);
  return {
    chip:
      outcome === "open" && isHelpable(action)
        ? { label: t("Tracker.needsHelp"), tone: "harm", icon: "fa-handshake-angle" }
        : {
            label: line(t(`Outcome.${outcome}`), action.critical && t("Card.critical")),
            tone: outcomeTone(outcome),
            icon: isSuccess(outcome) ? "fa-check" : undefined,
          },
    lines: compact(
      line(
        roll.target ? t("Tracker.skillOn", { skill, name: roll.target.name }) : skill,
        String(sumOf(roll.throw)),
        neededText(range),
      ),
      // The button says as much.
      !help && helpHint(action),
    ),
    buttons: compact<Button>(
      help && { ...help, value: `${help.value} ${id}`, look: undefined },
      isPlayedByUser(actor) &&
        offersKill(action) &&
        !action.kill && {
          action: "kill",
          value: id,
          label: t("Attack.kill", { name: roll.target?.name ?? "" }),
          icon: "fa-skull",
        },
      actor.isOwner &&
        wantsHelp(action) &&
        outcome === "open" && { action: "openCard", value: id, label: t("Tracker.settle") },
    ),
  };
}

function actionView({ ledger, actions }: Fighter, entry: Entry): ActionView {
  // Those who may not see a roll learn only that it was made.
  if (!isVisible(ledger, entry)) return { chip: { label: t("Tracker.acted") }, lines: [], buttons: [] };
  const action = actions.find(({ roll }) => roll === entry);
  if (action) return rollView(action);
  if (Help.is(entry))
    return {
      chip: { label: t("Tracker.helping"), tone: "good" },
      lines: [t("Tracker.helps", { name: entry.roller })],
      buttons: [],
    };
  return { chip: { label: t("Tracker.passed") }, lines: [], buttons: [] };
}

export function partyRows(fight: Fight, round: RoundInPlay): TrackerRow[] {
  const running = fight.started && !fight.ended && fight.acting === fight.current;
  return round.fighters.map((fighter, index) => {
    const { actor, ledger } = fighter;
    const { uuid } = actor;
    const { name } = fighter.adventurer;
    const entries = actionsInRound(ledger, round.id);
    const views = entries.map((entry) => actionView(fighter, entry));
    // An action goes to one fight only, so here its buttons would act in the other.
    const elsewhere = running && fightOf(actor)?.id !== fight.id;
    const mayAct = running && !elsewhere && !!nextAction(ledger, round.id);
    const last = entries.at(-1);
    const mine = running && !elsewhere && isPlayedByUser(actor);
    const acts = mine && mayAct;
    // A GM seldom acts for a player.
    const isRare = game.user.isGM && !isOwn(actor);
    const act: Button = { action: "act", value: uuid, label: t("Tracker.act"), icon: "fa-dice" };
    const buttons = compact(...views.flatMap((view) => view.buttons), acts && act);
    const before = last && round.fighters[index - 1];
    const combatant = fight.combat.combatants.find((each) => each.actor === actor);
    return {
      id: combatant?.id,
      name,
      img: faceOf(actor),
      opens: actor.visible && uuid,
      chips: compact<Chip>(
        ...views.map(({ chip }) => chip),
        mayAct &&
          (fighter.away
            ? { label: t("Away.chip"), icon: "fa-moon" }
            : { label: t("Tracker.yetToAct"), icon: "fa-hourglass-half" }),
        elsewhere && { label: t("Tracker.elsewhere"), icon: "fa-shield-halved" },
        fighter.hidden && hiddenChip(combatant),
      ),
      lines: compact(...views.flatMap(({ lines }) => lines), pendingText(actor, round.id)),
      buttons: isRare ? [] : buttons,
      menu: compact<Button>(
        ...(isRare ? [acts && likelyButton(actor, round), ...buttons] : []),
        acts && { action: "pass", value: uuid, label: t("Tracker.pass"), icon: "fa-forward" },
        mine &&
          before &&
          iconButton(
            "moveBefore",
            t("Tracker.moveBefore", { name, other: before.adventurer.name }),
            "fa-arrow-up",
            `${uuid} ${before.actor.uuid}`,
          ),
        mine && last && undoButton(actor, last, t("Tracker.undo", { name })),
        mine && game.user.isGM && !mayAct && iconButton("grant", t("Tracker.grant", { name }), "fa-plus", uuid),
        !isPlayerCharacter(actor) && hideButton(combatant),
        removeButton(combatant),
      ),
    };
  });
}
