import type { Script } from "./free-chapter.ts";
import { move, SHARED_MOVES, type Moves, type Stage } from "./moves.ts";
import { PARTY_UUID } from "./set-up.ts";
import type { Stored } from "./stored.ts";

const SKILLS = ["Melee", "Melee", "Lore", "First Aid"];

const dice = ({ random }: Stage) => [random.between(1, 6), random.between(1, 6)];
const terms = (stage: Stage) => ({ dice: dice(stage), modifier: stage.random.between(0, 4), mode: stage.mode() });
const targetOf = (entry: Stored) => (entry as { target?: string[] }).target?.[0];

function mayHaveFailed(entry: Stored) {
  const [a, b] = entry.kind === "roll" ? (Object(entry).throw[1] as number[]) : [2, 3];
  return a! + b! < 5 || a! + b! > 7;
}

const moves = {
  ...SHARED_MOVES,
  roll: (stage, actor) =>
    move(actor, "roll", actor, stage.random.pick(SKILLS), { ...terms(stage), experience: stage.random.chance(0.1) }),
  attack(stage, actor) {
    const { pick, chance } = stage.random;
    return move(actor, "roll", actor, "Melee", { ...terms(stage), target: pick(stage.opponents), kill: chance(0.3) });
  },
  firstAid(stage, actor) {
    const target = stage.random.pick(stage.cast.filter((other) => other !== actor));
    return move(actor, "roll", actor, "First Aid", { ...terms(stage), target });
  },
  accept(stage) {
    const roll = stage.recent((entry) => entry.kind === "roll" && targetOf(entry), 2);
    stage.cross(roll);
    return roll && move(targetOf(roll), "accept", roll.id);
  },
  help(stage, actor) {
    const roll = stage.recent((entry) => mayHaveFailed(entry) && entry.on !== actor, 2);
    return roll && move(actor, "help", actor, roll.id, { dice: dice(stage) });
  },
  choose(stage) {
    const [roll, option] = [
      stage.recent(mayHaveFailed, 2),
      stage.random.pick(["hard", "twist", "push", "push", "giveUp"]),
    ];
    return (
      roll && move(roll.on, "choose", roll.id, option, { text: "The rope", ...(option === "twist" && stage.ticking()) })
    );
  },
  overrule(stage) {
    const roll = stage.recent("roll");
    return roll && move(undefined, "overrule", roll.id, stage.random.pick(["success", "failure"]));
  },
  set({ random: { chance, between, pick } }, actor) {
    const value = chance(0.6) ? { fatigue: between(0, 13) } : { skills: { [pick(SKILLS)]: pick([-1, 0, 2, 5, 20]) } };
    return move(actor, "set", actor, value);
  },
  adjust({ random: { between } }, actor) {
    const changes = { fatigue: between(-6, 6), corruption: between(-6, 6), experience: between(0, 1) };
    return move(undefined, "adjust", [actor], { ...changes, wounds: between(0, 1), group: "physical" });
  },
  scar: (_stage, actor) => move(actor, "scar", actor, "physical"),
  rest: ({ random }, actor) => move(actor, "rest", actor, random.pick(["short", "long"]), { sheltered: true }),
  partyRest: ({ random }) => move(PARTY_UUID, "partyRest", random.pick(["short", "long"]), { sheltered: true }),
  joinRest(stage, actor) {
    const rest = stage.recent("partyRest", 1);
    stage.cross(rest);
    return rest && move(actor, "joinRest", actor, rest.id);
  },
  setExposure(stage, actor) {
    const rest = stage.recent("partyRest", 1);
    return rest && move(undefined, "setExposure", rest.id, { [actor]: stage.random.between(-3, 3) });
  },
  revive: ({ random, opponents }) => move(undefined, "setFoe", random.pick(opponents), { status: "fighting" }),
  setThreat(stage, actor) {
    const {
      fight,
      opponents,
      random: { pick, between },
    } = stage;
    const harm = { wounds: between(0, 1), fatigue: between(0, 3), group: "physical" };
    return move(undefined, "setThreat", fight, {
      text: "Arrows",
      foes: [pick(opponents)],
      victims: [actor],
      ...harm,
      ...stage.ticking(),
    });
  },
  postRound({ fight, opponents, random: { pick, between } }, actor) {
    const threats = [{ text: "Stones", foes: [pick(opponents)], victims: [actor], fatigue: between(0, 2) }];
    return move(undefined, "postRound", fight, { text: "They close in.", threats });
  },
  removeThreat(stage) {
    const id = stage.recent("threat", 6)?.threatId;
    return id ? move(undefined, "removeThreat", stage.fight, id) : undefined;
  },
  oppose(stage, actor) {
    const threat = stage.recent("threat")?.threatId;
    return threat ? move(actor, "roll", actor, "Melee", { ...terms(stage), threat }) : undefined;
  },
  pass: (_stage, actor) => move(actor, "pass", actor),
  resolveRound: ({ fight }) => move(undefined, "resolveRound", fight),
  rewindRound: ({ fight }) => move(undefined, "rewindRound", fight),
  decideFate(stage) {
    const { pick } = stage.random;
    const aftermath = stage.recent("aftermath", 1);
    return aftermath && move(PARTY_UUID, "decideFate", aftermath.id, pick(stage.opponents), pick(["spare", "kill"]));
  },
  acceptFate(stage) {
    const fate = stage.recent("fate");
    stage.cross(fate);
    return fate && move(undefined, "accept", fate.id);
  },
} satisfies Moves;

const ALWAYS = {
  narrate: 1,
  choose: 14,
  help: 6,
  undo: 8,
  undoCause: 6,
  reveal: 4,
  settleOrphan: 1,
  overrule: 2,
  set: 4,
  adjust: 5,
  revive: 4,
  closeEpisode: 1,
  setClock: 4,
  tick: 3,
};

export const RANGE: Script<keyof typeof moves> = {
  game: "range",
  character: { type: "adventurer" },
  opponent: { type: "foe", system: { armour: 2 } },
  moves,
  peace: {
    ...ALWAYS,
    roll: 8,
    attack: 10,
    firstAid: 10,
    accept: 18,
    scar: 2,
    rest: 2,
    partyRest: 3,
    joinRest: 8,
    setExposure: 2,
    request: 1,
    close: 1,
    decideFate: 4,
    acceptFate: 2,
  },
  fight: {
    ...ALWAYS,
    roll: 3,
    attack: 16,
    firstAid: 4,
    accept: 4,
    oppose: 5,
    pass: 2,
    setThreat: 4,
    postRound: 3,
    removeThreat: 2,
    resolveRound: 14,
    rewindRound: 4,
  },
};
