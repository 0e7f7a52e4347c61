import { isOver, mayRun } from "../../data/combats.ts";
import { selfCheck } from "../../platform/self-check.ts";
import { isGmless } from "../../platform/settings.ts";
import { refreshAll } from "../refresh.ts";

let chosen: string | undefined;

export function showCombat(id: string | undefined): void {
  chosen = id;
  refreshAll();
}

/** The encounter that the tracker shows. Only a GM can activate or delete one, so with no GM each client finds the one being played. */
export function shownCombat(viewed: Combat.Stored | null): Combat.Stored | null {
  if (game.user.isGM || !isGmless()) return selfCheck.combat ?? viewed;
  const open = game.combats.filter((combat) => !isOver(combat) && (combat === viewed || mayRun(combat)));
  return (
    open.find(({ id }) => id === chosen) ??
    open.find(({ round }) => round > 0) ??
    open.find((combat) => combat === viewed) ??
    open[0] ??
    viewed
  );
}
