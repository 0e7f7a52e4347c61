import type { Script } from "./free-chapter.ts";
import { move, SHARED_MOVES, type Moves } from "./moves.ts";
import { PARTY_UUID } from "./set-up.ts";

const SKILL = "Climbing";
const STATUSES = ["Bleeding", "Dazed"];

const moves = {
  ...SHARED_MOVES,
  check(stage, actor) {
    const { between, chance, pick } = stage.random;
    const who = chance(0.8) ? actor : pick(stage.opponents);
    const options = { dice: [between(1, 10)], td: 6, partial: 4, attack: chance(0.4), mode: stage.mode() };
    return move(who, "check", who, "combat", options);
  },
  attack(stage, actor) {
    const { between, chance, pick } = stage.random;
    const [who, target] = chance(0.7) ? [actor, pick(stage.opponents)] : [pick(stage.opponents), actor];
    return move(who, "check", who, "combat", { dice: [between(1, 10)], target, damage: 3, mode: stage.mode() });
  },
  accept(stage) {
    const check = stage.recent("check");
    return check && move(undefined, "accept", check.id, { share: stage.random.pick(["full", "half", undefined]) });
  },
  damage: ({ random }, actor) => move(actor, "damage", actor, random.between(-6, 3)),
  augment(stage, actor) {
    const check = stage.recent(({ kind, on }) => kind === "check" && on !== actor);
    return check && move(actor, "help", actor, check.id, { skill: "wisdom", dice: [stage.random.between(1, 8)] });
  },
  consequence(stage) {
    const check = stage.recent("check");
    return check && move(check.on, "consequence", check.id, stage.random.pick(["Seen", "In debt"]), stage.ticking());
  },
  ruleCheck(stage) {
    const check = stage.recent("check");
    return check && move(undefined, "ruleCheck", check.id, { td: stage.random.between(5, 9) });
  },
  set({ random: { between, pick } }, actor) {
    const values = [{ energy: between(0, 6) }, { health: between(0, 8) }, { skills: { [SKILL]: pick([0, 2, 18]) } }];
    return move(actor, "set", actor, pick(values));
  },
  spend: ({ random }, actor) => move(actor, "spend", actor, random.between(1, 4)),
  addStatus: ({ random }, actor) => move(actor, "addStatus", actor, random.pick(STATUSES)),
  liftStatus: ({ random }, actor) => move(actor, "liftStatus", actor, random.pick(STATUSES)),
  startDowntime: () => move(undefined, "startDowntime"),
  endDowntime: () => move(undefined, "endDowntime"),
  train: (stage, actor) =>
    move(actor, "downtime", actor, "training", { skill: SKILL, raise: stage.random.between(1, 5), ...stage.ticking() }),
  dealWith: (_stage, actor) => move(actor, "downtime", actor, "consequence", { close: "Seen" }),
  rollMomentum: ({ fight }, actor) => move(actor, "rollMomentum", fight, { dice: [6, 6, 6, 1, 1, 1, 1] }),
  giveMomentum: ({ fight, random }) => move(undefined, "giveMomentum", fight, random.between(0, 1)),
  nextPhase: ({ fight }) => move(PARTY_UUID, "nextPhase", fight),
  previousPhase: ({ fight }) => move(PARTY_UUID, "previousPhase", fight),
  endTurn: ({ fight }, actor) => move(actor, "endTurn", fight, actor),
  refreshEnergy: ({ fight }, actor) => move(actor, "refreshEnergy", fight, actor),
} satisfies Moves;

const ALWAYS = {
  narrate: 1,
  check: 14,
  attack: 8,
  accept: 5,
  damage: 3,
  augment: 6,
  consequence: 6,
  ruleCheck: 2,
  set: 6,
  spend: 6,
  addStatus: 3,
  liftStatus: 3,
  undo: 10,
  reveal: 4,
  settleOrphan: 1,
  closeEpisode: 1,
  setClock: 4,
  tick: 3,
};
const BODY = { type: "worldliner", system: { energy: { max: 6 }, health: { max: 8 } } };

export const WORLDLINES: Script<keyof typeof moves> = {
  game: "worldlines",
  character: { ...BODY, items: [{ name: SKILL, type: "expertise" }] },
  opponent: { ...BODY, system: { ...BODY.system, npc: true } },
  moves,
  opening: moves.rollMomentum,
  peace: { ...ALWAYS, startDowntime: 6, endDowntime: 2, train: 10, dealWith: 3, undoCause: 6, request: 1, close: 1 },
  fight: {
    ...ALWAYS,
    rollMomentum: 3,
    giveMomentum: 2,
    nextPhase: 22,
    previousPhase: 7,
    refreshEnergy: 10,
    endTurn: 5,
  },
};
