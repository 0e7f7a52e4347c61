import type { Entry } from "../../../../src/rules/ledger/entry.ts";
import { replayFoe, type FoeStart } from "../../../../src/rules/range/combat/foe.ts";
import { Pass, Threat, type Harm, type Plan } from "../../../../src/rules/range/combat/kinds.ts";
import { draftPlan } from "../../../../src/rules/range/combat/plan.ts";
import { propose, type Decisions, type Round } from "../../../../src/rules/range/combat/proposal.ts";
import { draftRelease, draftReleaseUndo } from "../../../../src/rules/range/combat/release.ts";
import {
  actionsInRound,
  nextAction,
  readRounds,
  roundId,
  storyOrder,
} from "../../../../src/rules/range/combat/rounds.ts";
import { threatsOf } from "../../../../src/rules/range/combat/threats.ts";
import { draftHelp } from "../../../../src/rules/range/help.ts";
import { SkillRoll } from "../../../../src/rules/range/kinds.ts";
import type { Dice } from "../../../../src/rules/range/odds.ts";
import { draftRoll, setUpRoll, type Attack } from "../../../../src/rules/range/roll.ts";
import { Hero, type Sheet } from "../../support/hero.ts";

export const FIGHT = "fight";
/** At Melee 3 the range is 5 to 8. */
const SHEET: Sheet = { levels: { Melee: 3 } };
export const CRITICAL: Dice = [3, 3];
/** A 9, which the first helper saves. */
export const ALMOST: Dice = [4, 5];

export class Monster extends Hero {
  hidden = false;

  constructor(readonly secrets: Partial<FoeStart> = {}) {
    super();
  }

  get foe() {
    return replayFoe({ name: this.uuid, armour: 0, hitBy: "any", ...this.secrets }, this.ledger);
  }
}

const reference = ({ uuid }: Hero) => ({ uuid, name: uuid });

/** One tab's view of a fight. Each method is a click, made through the real rules. */
export class Skirmish {
  constructor(
    readonly foes: Monster[] = [],
    readonly heroes = [new Hero(SHEET), new Hero(SHEET), new Hero(SHEET)] as [Hero, Hero, Hero],
    readonly party = new Hero(),
  ) {}

  get actors() {
    return [...this.heroes, ...this.foes];
  }

  get rounds() {
    return readRounds(this.party.ledger, FIGHT, (uuid) => this.actors.find((each) => each.uuid === uuid)?.ledger);
  }

  /** The id of the round that a new action joins. */
  get acting() {
    return roundId(FIGHT, this.rounds.acting);
  }

  get round(): Round {
    const number = this.rounds.current;
    const id = roundId(FIGHT, number);
    const isFighting = (uuid: string) =>
      this.foes.some((each) => each.uuid === uuid && each.foe.status === "fighting" && !each.foe.fleeing);
    return {
      fight: FIGHT,
      number,
      fighters: storyOrder(this.heroes, id).map((hero) => ({
        ledger: hero.ledger,
        adventurer: hero.now,
        actions: actionsInRound(hero.ledger, id)
          .filter(SkillRoll.is)
          .map((roll) => this.action(roll)),
      })),
      enemies: this.foes.map(({ uuid, foe, hidden }) => ({ uuid, foe, hidden })),
      threats: threatsOf(this.party.ledger, FIGHT, number, isFighting),
    };
  }

  /** All that a player could see change. */
  get state() {
    const outcomes = this.heroes.flatMap(({ ledger }) =>
      ledger.all(SkillRoll).map((roll) => this.action(roll).outcome),
    );
    return {
      heroes: this.heroes.map(({ now }) => now),
      foes: this.foes.map(({ foe }) => foe),
      outcomes,
      ...this.rounds,
    };
  }

  /** Another tab, which sees nothing that happens after this. */
  tab() {
    const foes = this.foes.map((foe) => Object.assign(new Monster(), foe));
    return new Skirmish(foes, this.heroes.map((hero) => hero.tab()) as Skirmish["heroes"], this.party.tab());
  }

  receive(tab: Skirmish) {
    this.party.receive(tab.party);
    this.actors.forEach((actor, index) => actor.receive(tab.actors[index]!));
  }

  action(roll: SkillRoll) {
    const roller = this.heroes.find(({ uuid }) => uuid === roll.on)!;
    return roller.action(roll, ...this.heroes.filter((hero) => hero !== roller));
  }

  attack(hero: Hero, foe: Monster | undefined, dice: Dice, aim: Attack & Pick<Entry, "hide"> = {}) {
    const finish = foe?.foe.status === "out" || undefined;
    const place = { ...nextAction(hero.ledger, this.acting), target: foe && reference(foe), finish, ...aim };
    return hero.write(draftRoll(setUpRoll(hero.now, "Melee", {}), { dice }, place)) as SkillRoll;
  }

  help(hero: Hero, roll: SkillRoll) {
    return hero.write(draftHelp(this.action(roll), "Roller", undefined, nextAction(hero.ledger, this.acting)));
  }

  pass(hero: Hero) {
    return hero.write(Pass.draft({ ...nextAction(hero.ledger, this.acting) }));
  }

  threaten(id: string, foes: Hero[], victims: Hero[] = [], more: { harm?: Harm; text?: string; removed?: true } = {}) {
    const names = { foes: foes.map(reference), victims: victims.map(reference) };
    this.party.write(Threat.draft({ about: FIGHT, id, since: this.rounds.acting, text: id, ...names, ...more }));
  }

  propose(decisions?: Decisions) {
    return propose(this.round, decisions);
  }

  plan(decisions?: Decisions) {
    return this.party.write(draftPlan(this.round, decisions)) as Plan;
  }

  release(plan: Plan, actors: Hero[] = this.actors) {
    for (const actor of actors) {
      const share = plan.releases.find(({ uuid }) => uuid === actor.uuid);
      if (share) actor.write(draftRelease(plan, share));
    }
    return plan;
  }

  resolve(decisions?: Decisions) {
    return this.release(this.plan(decisions));
  }

  rewind(plan: Plan) {
    for (const actor of this.actors) actor.write(draftReleaseUndo(plan, actor.ledger));
    this.party.undo(plan);
  }
}

/** A fight of three heroes against one foe. */
export function against(secrets?: Partial<FoeStart>) {
  const foe = new Monster(secrets);
  const fight = new Skirmish([foe]);
  const [first, second, third] = fight.heroes;
  return { fight, foe, first, second, third };
}
