import { iconButton } from "../../../../core/applications/buttons.ts";
import { hiddenChip, hideButton, isShown, removeButton } from "../../../../core/applications/sidebar/combatants.ts";
import { mayAddAnother } from "../../../../core/commands/add-another.ts";
import { isOver } from "../../../../core/data/combats.ts";
import { faceOf, isHiddenCombatant, nameOf } from "../../../../core/data/secrets.ts";
import { isCharacterOf, isPlayedByUser, isPlayerCharacter } from "../../../../core/data/sharing.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { line, t } from "../../../../core/platform/language.ts";
import type { TrackerRow } from "../../../../core/views/tracker.ts";
import { compact, type Bar, type Button, type Chip } from "../../../../core/views/widgets.ts";
import { idOf } from "../../../../rules/ledger/keys.ts";
import type { Side } from "../../../../rules/worldlines/kinds.ts";
import { actingSide, otherSide, type Momentum } from "../../../../rules/worldlines/momentum.ts";
import type { Worldliner } from "../../../../rules/worldlines/worldliner.ts";
import type { WorldlinerActor } from "../../data/actors.ts";
import { pendingOffers, type DamageOffer } from "../../data/damage-offers.ts";
import { teamsOf } from "../../data/modes-of-play.ts";
import { owedRefresh } from "../../data/refreshes.ts";
import { dieText, teamObject } from "../../data/text.ts";
import { actingTeam, turnEndOf } from "../../data/turns.ts";
import { endTurnButton, refreshButton } from "../../data/waits.ts";
import { attackButton, energyShort } from "../attacks.ts";
import { statusChips } from "../chips.ts";

// The tracker's row for each worldliner.

/** What every row of one encounter reads. */
interface Fight {
  combat: AnyCombat;
  momentum: Momentum;
  /** Those who can still act in this phase. */
  acting: WorldlinerActor[];
  /** Those of them that this user runs. The Attack buttons are the first one's. */
  mine: WorldlinerActor[];
  offers: DamageOffer[];
}

/** A user runs their own characters, and any NPC that they own and may see. */
function isRunByUser(actor: WorldlinerActor): boolean {
  if (isPlayerCharacter(actor)) return isCharacterOf(actor, game.user);
  return actor.isOwner && (game.user.isGM || !isHiddenCombatant(actor));
}

function meters(now: Worldliner): Bar[] {
  return (["health", "energy"] as const).flatMap((type) => {
    const gauge = now[type];
    return gauge ? [{ type, ...gauge, text: t("Worldliner.gauge", { name: t(`Field.${type}`), ...gauge }) }] : [];
  });
}

/** The Attack button, which names its attacker unless that is the user's only character. */
function attackOn(target: WorldlinerActor, attacker: WorldlinerActor, isOnly: boolean): Button {
  const button = attackButton(attacker, target);
  const count = energyShort(attacker);
  const who = !(isOnly && isPlayerCharacter(attacker)) && t("Turn.as", { name: nameOf(attacker) });
  const price = line(button.price, who, count && t("Turn.short", { count }));
  // Its name has to start with all the words that it shows.
  const name = button.name?.replace(button.label, (label) => `${label} ${price}`.trim());
  return { ...button, price, name, look: count ? undefined : button.look };
}

function row({ combat, momentum, acting, mine, offers }: Fight, actor: WorldlinerActor, side: Side): TrackerRow[] {
  const combatant = combat.combatants.find((each) => each.actor === actor);
  if (!combatant || !isShown(combatant)) return [];
  const { now } = actor.system;
  const { uuid } = actor;
  const name = combatant.name || actor.name;
  const { isGM } = game.user;
  const fighting = actor.isOwner && momentum.holder !== undefined;
  // Players are not shown an NPC's numbers.
  const open = isPlayedByUser(actor) || isPlayerCharacter(actor);
  const ended = actingSide(momentum) === side ? turnEndOf(actor, momentum) : undefined;
  const attacker = actingSide(momentum) !== side && !now.down ? mine[0] : undefined;
  const pending = offers.filter(({ target }) => target === actor);
  const count = pending.reduce((sum, { amount }) => sum + amount, 0);
  const apply = t("Damage.share.full", { count });
  const endTurn = actor.isOwner && acting.includes(actor) && endTurnButton(actor, momentum);
  const item = (action: string, label: string, icon: string, value = uuid): Button =>
    iconButton(action, label, icon, value);
  return [
    {
      id: combatant.id,
      name,
      img: faceOf(actor),
      opens: actor.visible && uuid,
      down: now.down,
      meters: open ? meters(now) : [],
      chips: compact<Chip>(
        now.down && { label: t("Damage.down") },
        ended && { label: t("Turn.done") },
        ...statusChips(actor),
        hiddenChip(combatant),
      ),
      lines: compact(
        open && !momentum.roll && dieText("combat", now.traits.combat),
        count && t("Turn.pending", { count }),
      ),
      buttons: compact<Button>(
        actor.isOwner &&
          count && {
            action: "apply",
            value: pending.map(({ result }) => result.id).join(" "),
            label: apply,
            name: line(apply, name),
            look: "primary",
          },
        actor.isOwner && owedRefresh(actor) && refreshButton(actor),
        attacker && attackOn(actor, attacker, mine.length === 1),
        mine.includes(actor) && endTurn && { ...endTurn, look: energyShort(actor) ? "primary" : undefined },
      ),
      menu: compact<Button>(
        attacker && item("check", t("Turn.aim", { name }), "fa-crosshairs", `${attacker.uuid} ${uuid}`),
        !mine.includes(actor) && endTurn && { ...endTurn, icon: "fa-check" },
        actor.isOwner && ended && item("undo", t("Turn.undo", { name }), "fa-rotate-left", idOf(ended)),
        fighting && item("check", t("Momentum.otherAttack", { name }), "fa-dice"),
        fighting && item("spend", t("Energy.title", { name }), "fa-bolt"),
        isGM && mayAddAnother(actor) && item("another", t("Tracker.addAnother", { name }), "fa-clone"),
        isGM &&
          item(
            "team",
            t("Momentum.move", { name, team: teamObject(otherSide(side)) }),
            "fa-right-left",
            `${otherSide(side)} ${uuid}`,
          ),
        !isPlayerCharacter(actor) && hideButton(combatant),
        removeButton(combatant),
      ),
    },
  ];
}

/** The rows of the party, and those of the opposition. */
export function teamRows(combat: AnyCombat, momentum: Momentum): TrackerRow[][] {
  const acting = actingTeam(combat, momentum).filter(
    (actor) => !isOver(combat) && !actor.system.now.down && !turnEndOf(actor, momentum),
  );
  const fight = { combat, momentum, acting, mine: acting.filter(isRunByUser), offers: pendingOffers() };
  return teamsOf(combat).map((team, side) => team.flatMap((actor) => row(fight, actor, side ? 1 : 0)));
}
