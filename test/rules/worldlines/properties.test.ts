import { ledgerLaws } from "../support/laws.ts";
import { evenings, play, snapshot } from "./support/evening.ts";

const reached = {
  live: ["check", "augment", "loanSeal", "spend", "worldlinerEdit", "downtimeClose"],
  contested: [
    "bonusAmend",
    "checkRuling",
    "consequence",
    "activity",
    "downtime",
    "refresh",
    "momentumRoll",
    "momentumShift",
    "phase",
  ],
};

ledgerLaws({ evenings, play, snapshot, replay: (player) => player.replay, reached }, { seed: 46810, numRuns: 150 });
