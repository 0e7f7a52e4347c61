import { errorMessage } from "../../../../core/applications/buttons.ts";
import { checkbox, select, type Cell } from "../../../../core/applications/dialogs/fields.ts";
import { openForm } from "../../../../core/applications/dialogs/form-window.ts";
import type { Section } from "../../../../core/applications/dialogs/form.ts";
import type { Values } from "../../../../core/applications/dialogs/values.ts";
import { isVisible } from "../../../../core/data/secrets.ts";
import type { AnyCombat } from "../../../../core/data/types.ts";
import { line, listed, t } from "../../../../core/platform/language.ts";
import { notify } from "../../../../core/platform/markup.ts";
import { compact } from "../../../../core/views/widgets.ts";
import { currentHide } from "../../../../rules/ledger/visibility.ts";
import { hasBegun } from "../../../../rules/range/combat/actions.ts";
import { armourFor, offersKill } from "../../../../rules/range/combat/foe.ts";
import { foeResult, summariseActions, summariseRoll } from "../../../../rules/range/combat/plan.ts";
import { propose, type Decisions, type Proposal } from "../../../../rules/range/combat/proposal.ts";
import { actionsInRound } from "../../../../rules/range/combat/rounds.ts";
import { endRounds } from "../../commands/combat/end-fight.ts";
import { resolveRound } from "../../commands/combat/resolve-round.ts";
import { actionText, foeText } from "../../data/combat-text.ts";
import { readFight } from "../../data/fights.ts";
import { knownRound, readRound, type RoundInPlay } from "../../data/rounds.ts";
import { pendingText } from "../pending.ts";
import { harmOf, harmRows, harmValues } from "./harm-fields.ts";

/** The decisions in the fields that the user changed. The rest follows the proposal, which late rolls and helps can change. */
function decisionsOf(round: RoundInPlay, values: Values): Decisions {
  const touched = <T>(things: readonly T[], field: (thing: T) => string): T[] =>
    things.filter((thing) => values.touched.has(field(thing)));
  const actions = round.fighters.flatMap((fighter) => fighter.actions);
  const hits = Object.fromEntries(
    touched(actions, ({ id }) => `hit-${id}`).map(({ id }) => [id, values.optional(`hit-${id}`) ?? null]),
  );
  const struck = touched(propose(round, { hits }).foes, ({ enemy }) => `armour-${enemy.uuid}`);
  return {
    hits,
    armour: Object.fromEntries(
      struck.map(({ enemy, armour }) => [enemy.uuid, Math.min(armour, values.number(`armour-${enemy.uuid}`) ?? 0)]),
    ),
    flee: round.enemies.map(({ uuid }) => uuid).filter((uuid) => values.ticked(`flee-${uuid}`)),
    threats: Object.fromEntries(
      round.threats.map((threat) => {
        const prefix = `${threat.id}-`;
        values.suggest(harmValues(prefix, threat));
        values.suggest(
          Object.fromEntries(
            round.fighters.filter(({ away }) => away).map(({ actor }) => [`${prefix}${actor.uuid}`, false]),
          ),
        );
        return [
          threat.id,
          {
            happens: values.touched.has(`${prefix}happens`) ? values.ticked(`${prefix}happens`) : undefined,
            ...harmOf(prefix, round, values),
          },
        ];
      }),
    ),
  };
}

function actionRows(round: RoundInPlay, proposal: Proposal, values: Values): (Cell | Cell[])[] {
  const targets = [
    { value: "", label: t("Resolve.nobody") },
    ...round.enemies
      .filter(({ foe }) => foe.status !== "dead")
      .map(({ uuid, foe }) => ({ value: uuid, label: foe.name })),
  ];
  return round.fighters.flatMap((fighter) => {
    const { actor, adventurer, ledger, actions } = fighter;
    const entries = actionsInRound(ledger, round.id);
    return summariseActions(fighter, round.id).map((summary, index) => {
      const action = actions.find(({ roll }) => roll === entries[index] && isVisible(ledger, roll));
      const text = line(
        actionText(action ? summariseRoll(adventurer.name, action) : { ...summary, effects: [] }),
        index === 0 && pendingText(actor, round.id),
      );
      const attack = action && proposal.attacks.find((each) => each.action === action);
      // Who is hit gives a boss's secrets away, so at a table with no GM it goes as proposed.
      if (!action || !attack || !game.user.isGM || targets.length < 2) return text;
      values.suggest({ [`hit-${action.id}`]: attack.hit?.uuid ?? "" });
      return [text, select(`hit-${action.id}`, t("Resolve.hits", { name: adventurer.name }), targets)];
    });
  });
}

function foeRows(proposal: Proposal, values: Values): Cell[][] {
  if (!game.user.isGM) return [];
  return proposal.foes.flatMap((each) => {
    const { uuid, foe } = each.enemy;
    const result = foeResult(proposal, each);
    if (!result && foe.status !== "fighting") return [];
    const most = armourFor(foe, each.hits);
    const amounts = Array.from({ length: most + 1 }, (_, count) => ({ value: String(count), label: String(count) }));
    values.suggest({ [`armour-${uuid}`]: String(each.armour) });
    const mayFlee = !foe.fleeing && result !== "out" && result !== "dead";
    return [
      compact<Cell>(
        !result && foe.fleeing
          ? t("Resolve.fleeing", { name: foe.name })
          : foeText({ name: foe.name, result: result ?? "fighting" }),
        most && select(`armour-${uuid}`, t("Resolve.armour", { name: foe.name }), amounts),
        mayFlee && checkbox(`flee-${uuid}`, t("Resolve.flees", { name: foe.name })),
      ),
    ];
  });
}

function threatSections(round: RoundInPlay, proposal: Proposal, values: Values): Section[] {
  return proposal.threats
    .filter(({ threat }) => round.threats.includes(threat))
    .map(({ threat, happens }): Section => {
      const prefix = `${threat.id}-`;
      values.suggest({ [`${prefix}happens`]: happens });
      const box = checkbox(`${prefix}happens`, t("Threat.happened", { text: threat.text ?? "" }));
      return {
        frame: happens ? "harm" : "plain",
        rows: [box, ...(happens ? harmRows(prefix, round) : [])],
      };
    });
}

function warnings({ fighters, id }: RoundInPlay): string[] {
  const warn = (key: string, test: (fighter: (typeof fighters)[number]) => boolean): string | undefined => {
    const names = fighters.filter(test).map(({ adventurer }) => adventurer.name);
    return names.length ? t(`Resolve.${key}`, { names: listed(names) }) : undefined;
  };
  const seen = ({ actions, ledger }: (typeof fighters)[number]): typeof actions =>
    actions.filter(({ roll }) => isVisible(ledger, roll));
  return compact(
    warn("notActed", ({ ledger, away }) => !away && !actionsInRound(ledger, id).length),
    warn("unsettled", (fighter) => seen(fighter).some(({ outcome }) => outcome === "open")),
    warn("killOffered", (fighter) => seen(fighter).some((action) => offersKill(action) && !action.kill)),
    warn("unrevealed", (fighter) =>
      seen(fighter).some(({ ledger, roll }) => currentHide(ledger, roll)?.mode === "blind"),
    ),
  );
}

export function openResolve(combat: AnyCombat, number: number, ending: boolean): Promise<void> {
  const now = (): RoundInPlay => readRound(readFight(combat), number);
  const submit = t(ending ? "Tracker.end" : "Resolve.submit");
  const final = compact(ending && game.user.isGM && t("Resolve.final"));
  return openForm({
    id: `resolve-${combat.id}-${number}-${ending}`,
    title: t(ending ? "Resolve.endTitle" : "Resolve.title", { round: number }),
    width: 560,
    view(values) {
      const round = now();
      const only = (key: string): { sections: Section[]; warnings: string[]; submit: string } => ({
        sections: [{ rows: [t(`Resolve.${key}`, { round: number })] }],
        warnings: final,
        submit,
      });
      if (readFight(combat).acting > number) return only("already");
      if (ending && !hasBegun(round.fighters, round.id)) return only("emptyEnd");
      const decisions = decisionsOf(round, values);
      let problem: string | undefined;
      let proposal: Proposal;
      try {
        proposal = propose(round, decisions);
      } catch (error) {
        // The harm is half typed: keep the dialog open, and show the reason.
        problem = errorMessage(error);
        const threats = Object.entries(decisions.threats ?? {}).map(([id, { happens }]) => [id, { happens }]);
        proposal = propose(round, { ...decisions, threats: Object.fromEntries(threats) });
      }
      const known = knownRound(round);
      return {
        sections: [
          { legend: t("Tracker.party"), rows: actionRows(known, proposal, values) },
          { legend: t("Field.foes"), rows: foeRows(proposal, values) },
          ...threatSections(known, proposal, values),
        ],
        warnings: [...warnings(known), ...final],
        problem,
        submit,
      };
    },
    async submit(values) {
      try {
        await (ending ? endRounds : resolveRound)(combat, { round: number, ...decisionsOf(now(), values) });
      } catch (error) {
        if (Reflect.get(Object(error), "code") !== "roundUnseen") throw error;
        notify("warn", errorMessage(error));
        await openResolve(combat, readFight(combat).acting, true);
      }
    },
  });
}
