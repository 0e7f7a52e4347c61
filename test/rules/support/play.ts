import fc from "fast-check";
import type { Draft } from "../../../src/rules/ledger/entry.ts";
import { history } from "../../../src/rules/ledger/history.ts";
import { nonceOf } from "../../../src/rules/ledger/keys.ts";
import { Release } from "../../../src/rules/ledger/kinds.ts";
import { draftUndo } from "../../../src/rules/ledger/undo.ts";
import { currentHide } from "../../../src/rules/ledger/visibility.ts";
import { isSuccess } from "../../../src/rules/range/action.ts";
import { helpDue } from "../../../src/rules/range/allowed.ts";
import { draftChoice } from "../../../src/rules/range/choices.ts";
import { draftAmend, draftRuling } from "../../../src/rules/range/corrections.ts";
import { draftAdjustment, draftEdit, draftMarkEdit, draftNudge } from "../../../src/rules/range/edits.ts";
import { FAILURE_OPTIONS } from "../../../src/rules/range/failure-options.ts";
import { draftTreatment, woundToTreat } from "../../../src/rules/range/first-aid.ts";
import { draftHelp, draftSeal, draftStrike } from "../../../src/rules/range/help.ts";
import { OwedRoll, SkillRoll } from "../../../src/rules/range/kinds.ts";
import type { Dice } from "../../../src/rules/range/odds.ts";
import { draftPromptNote } from "../../../src/rules/range/prompt-notes.ts";
import { draftRest, draftScar } from "../../../src/rules/range/recovery.ts";
import { draftRoll, setUpRoll } from "../../../src/rules/range/roll.ts";
import { ALL_DICE, draftReveal, Hero, refusal, SKILL_NAMES, type Sheet } from "./hero.ts";
import type { Click } from "./laws.ts";
import { nextWriter } from "./tab.ts";

const SHEETS: Sheet[] = [
  { fatigue: 7, levels: { Melee: 2, Wealth: 2 } },
  { fatigue: 4, corruption: 6 },
  { levels: { Lore: 3 } },
];
/** How far each tab's clock is out, in milliseconds. */
const SKEWS = [0, 4500, -60_000];

/** What a move sees: the clicking hero and the rest, as one tab knows them, and a number to pick things by. */
interface Scene {
  hero: Hero;
  others: Hero[];
  dice: Dice;
  pick: number;
}

const one = <T>(things: readonly T[], pick: number) => things[pick % things.length];

function actionsOf(roller: Hero, { hero, others }: Scene) {
  const bystanders = [hero, ...others].filter((each) => each !== roller);
  return roller.ledger.all(SkillRoll).map((roll) => roller.action(roll, ...bystanders));
}

type Action = ReturnType<Hero["action"]>;

/** A move about one of the hero's rolls that passes `test`. */
function onRoll(test: (action: Action) => unknown, move: (action: Action, scene: Scene) => Draft | undefined) {
  return (scene: Scene) => {
    const action = one(actionsOf(scene.hero, scene).filter(test), scene.pick);
    return action && move(action, scene);
  };
}

function rolling(extra: Parameters<typeof draftRoll>[2]) {
  return ({ hero, others, dice, pick }: Scene) => {
    const skill = one(SKILL_NAMES, pick)!;
    const options = { modifier: (pick % 4) - 1, experience: pick % 3 === 0 && hero.now.experience.length > 0 };
    const patient = skill === "First Aid" ? [hero, ...others].find(({ now }) => now.wounds.length) : undefined;
    const setup = setUpRoll(hero.now, skill, options, patient && { uuid: patient.uuid, adventurer: patient.now });
    return draftRoll(setup, { dice }, extra);
  };
}

const MOVES = {
  roll: rolling({}),
  blindRoll: rolling({ hide: { mode: "blind", user: "player" } }),
  heldRoll: rolling({ round: "round" }),
  help: (scene) => {
    const actions = scene.others.flatMap((roller) => actionsOf(roller, scene));
    const drafts = actions.flatMap((action) => scene.hero.draftHelp(action, scene.dice) ?? []);
    return drafts.find(({ kind }) => kind === OwedRoll.name) ?? drafts.at(-1);
  },
  // The +1 button, pressed just as someone else's help arrives.
  lateBonus: (scene) => {
    const actions = scene.others.flatMap((roller) => actionsOf(roller, scene));
    const action = actions.find((each) => helpDue(each, scene.hero.uuid) === "roll");
    return action && draftHelp(action, "Roller");
  },
  choose: onRoll(
    ({ outcome }) => outcome === "open",
    (action, { hero, pick }) =>
      draftChoice(action, hero.now, one(FAILURE_OPTIONS, pick)!, { text: "Trouble", item: "Mail" }),
  ),
  seal: onRoll((action) => action.outcome === "helped" && !action.seal && !action.held, draftSeal),
  amend: onRoll(
    ({ seal }) => !seal,
    (action, { hero, pick }) => draftAmend(action, hero.now, { modifier: (pick % 3) - 1, experience: pick % 3 === 1 }),
  ),
  overrule: onRoll(Boolean, (action, { hero, pick }) =>
    draftRuling(action, hero.now, one(["success", "failure"], pick), ""),
  ),
  strike: onRoll(
    ({ helps, seal }) => helps.length && !seal,
    (action) => draftStrike(action, action.helps[0]!),
  ),
  reveal: onRoll(
    ({ ledger, roll }) => currentHide(ledger, roll),
    ({ roll }) => draftReveal(roll),
  ),
  treat: (scene) => {
    for (const action of [scene.hero, ...scene.others].flatMap((healer) => actionsOf(healer, scene))) {
      const wound = isSuccess(action.outcome) && woundToTreat(action, scene.hero.now);
      if (wound) return { ...draftTreatment("Healer", wound), topic: `offer-${nonceOf(action.roll)}` };
    }
    return undefined;
  },
  release: ({ hero: { ledger } }) => {
    const held = ledger.live.filter((entry) => ledger.isHeld(entry));
    return held[0] && Release.draft({ topic: `release-${nonceOf(held[0])}`, names: held.map(({ key }) => key) });
  },
  prompt({ hero: { ledger }, pick }) {
    const roll = one(ledger.live.filter(SkillRoll.is), pick);
    return roll && draftPromptNote(ledger, roll, "user", `Whispers ${pick}`);
  },
  scar: ({ hero, pick }) => draftScar(hero.now, one(hero.now.wounds, pick)?.group, undefined, pick % 2 === 0),
  rest: ({ hero, pick }) =>
    draftRest(hero.now, pick % 3 ? "short" : "long", pick % 3 ? { sheltered: true } : { corruption: 1 }),
  edit: ({ hero, pick }) => draftEdit(hero.now, { fatigue: pick % 14, skills: { Melee: pick % 5 }, wear: { Mail: 0 } }),
  nudge: ({ pick }) => draftNudge("corruption", (pick % 7) - 3),
  moveWound: ({ hero, pick }) =>
    draftMarkEdit(hero.now, one(hero.now.wounds, pick)?.id, { group: "mental", reopen: true }),
  adjust: ({ hero, pick }) =>
    draftAdjustment(hero.now, { wounds: (pick % 4) - 1, experience: (pick % 3) - 1, group: "physical" }),
  undo: ({ hero, others, pick }) => {
    const entry = one(history(hero.ledger).slice(-4), pick);
    return entry && !hero.blockers(entry, ...others).length ? draftUndo(hero.ledger, entry) : undefined;
  },
} satisfies Record<string, (scene: Scene) => Draft | undefined>;

type Move = keyof typeof MOVES;
const COMMON: Move[] = [
  "roll",
  "roll",
  "roll",
  "help",
  "help",
  "help",
  "choose",
  "choose",
  "undo",
  "undo",
  "seal",
  "treat",
  "heldRoll",
  "release",
  "scar",
];

const step = fc.record({
  move: fc.constantFrom(...(Object.keys(MOVES) as Move[]), ...COMMON),
  tab: fc.nat(SKEWS.length - 1),
  who: fc.nat(SHEETS.length - 1),
  dice: fc.constantFrom(...ALL_DICE),
  pick: fc.nat(419),
  /** The tab has missed what the others did since it last looked. */
  stale: fc.boolean(),
  /** The next tab makes the same move at the same moment, though it may pick otherwise. */
  raced: fc.constantFrom(false, false, true),
});

export const evenings = fc.array(fc.noBias(step), { maxLength: 70, size: "max" });
type Steps = typeof evenings extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays an evening from three tabs. A move that is refused, or that has nothing to act on, is passed over. */
export function play(steps: Steps) {
  const server = SHEETS.map((sheet) => new Hero(sheet));
  const tabs = SKEWS.map(() => server.map((hero) => hero.tab()));
  const clicks: Click<Hero>[] = [];
  const click = (tab: number, { move, who, dice, pick, stale }: Steps[number]) => {
    const hero = tabs[tab]![who]!;
    const draft = MOVES[move]({ hero, others: tabs[tab]!.filter((other) => other !== hero), dice, pick });
    if (!draft) return;
    const [view, before] = [hero.tab(), server.map((each) => each.tab())];
    const entry = hero.write(draft, { now: nextWriter().now + SKEWS[tab]! });
    server[who]!.receive(hero);
    clicks.push({ who, draft, entry, view, before, stale });
  };
  for (const step of steps) {
    const next = (step.tab + 1) % tabs.length;
    const looking = step.stale ? [] : step.raced ? [step.tab, next] : [step.tab];
    for (const tab of looking) tabs[tab] = server.map((hero) => hero.tab());
    refusal(() => click(step.tab, step));
    if (step.raced) refusal(() => click(next, { ...step, pick: step.pick + step.dice[0] - 1, stale: true }));
  }
  return { server, clicks };
}

/** Everything that the table sees: each hero's numbers and History, and how each live roll stands. */
export function snapshot(heroes: Hero[]) {
  return heroes.map((hero) => ({
    now: hero.now,
    history: history(hero.ledger).map(({ key }) => key),
    rolls: hero.ledger.all(SkillRoll).map((roll) => {
      const { outcome, range, critical, helpers, held } = hero.action(
        roll,
        ...heroes.filter((other) => other !== hero),
      );
      return { outcome, range, critical, held, helpers: helpers.map(({ id, part }) => [id, part]) };
    }),
  }));
}
