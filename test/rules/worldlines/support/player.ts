import type { Entry } from "../../../../src/rules/ledger/entry.ts";
import { Replay } from "../../../../src/rules/ledger/replay.ts";
import { parseOptions, type Given } from "../../../../src/rules/options.ts";
import {
  CHECK_OPTIONS,
  draftCheck,
  loanFrom,
  setUpCheck,
  type Lender,
} from "../../../../src/rules/worldlines/check.ts";
import { activityTopic, draftActivity, type ActivityOptions } from "../../../../src/rules/worldlines/downtime.ts";
import { draftAugment } from "../../../../src/rules/worldlines/follow-ups.ts";
import type { Check } from "../../../../src/rules/worldlines/kinds.ts";
import { WORLDLINER_REPLAY, worldlinerOf } from "../../../../src/rules/worldlines/replay.ts";
import { readResult, type Result } from "../../../../src/rules/worldlines/result.ts";
import type { WorldlinerStart } from "../../../../src/rules/worldlines/worldliner.ts";
import { Tab } from "../../support/tab.ts";

const START: Omit<WorldlinerStart, "name"> = {
  npc: false,
  traits: { combat: 10, wisdom: 8, intellect: 6, charisma: 4 },
  energy: { value: 4, max: 4 },
  health: null,
  skills: [
    { id: "idWeapons", name: "Weapons", trait: "combat", bonus: 0 },
    { id: "idStealth", name: "Stealth", trait: "wisdom", bonus: 2 },
    { id: "idPhysics", name: "Physics", trait: "intellect", bonus: 1 },
  ],
  equipment: [
    { id: "idCloak", name: "Cloak", bonus: 1, quantity: 1 },
    { id: "idFlare", name: "Flare", bonus: 3, quantity: 0 },
  ],
};

/** One tab's view of one worldliner, or of the party, which is only a ledger. */
export class Player extends Tab<Partial<WorldlinerStart>> {
  get replay() {
    return new Replay(WORLDLINER_REPLAY, { ...START, name: this.uuid, ...this.sheet }, this.ledger);
  }

  get now() {
    return worldlinerOf(this.replay);
  }

  bonus(skill: string) {
    return this.now.skills.find(({ name }) => name === skill)!.bonus;
  }

  check(skill: string, faces: number[], options: Given<typeof CHECK_OPTIONS> = {}, lender?: Lender) {
    return this.write(
      draftCheck(setUpCheck(this.now, skill, parseOptions(CHECK_OPTIONS, options), undefined, lender), faces, false),
    ) as Check;
  }

  result(check: Check, ...others: Player[]) {
    return readResult(
      this.ledger,
      check,
      [this, ...others].map(({ ledger }) => ledger),
    );
  }

  draftLoan(result: Result, face: number, skill?: string) {
    return draftAugment(result, "Roller", { ...loanFrom({ worldliner: this.now, skill }, result.check.trait), face });
  }

  draftActivity(downtime: Entry, activity: string, options: ActivityOptions = {}) {
    return { ...draftActivity(this.now, downtime, activity, options), topic: activityTopic(this.ledger, downtime) };
  }
}

export function teamDice(...faces: number[]) {
  return faces.map((face) => ({ name: "Fighter", die: 10, face }));
}
