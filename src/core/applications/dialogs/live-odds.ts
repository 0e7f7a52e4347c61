import { errorMessage } from "../buttons.ts";
import type { FormView, OddsView } from "./form.ts";

/** Keeps the last odds that made sense on show while the user is halfway through typing "-1". */
export function liveOdds<Setup>(
  draw: (setup: Setup) => OddsView,
): (setUp: () => Setup) => Pick<FormView, "odds" | "problem"> {
  let odds: OddsView | undefined;
  return (setUp) => {
    try {
      return { odds: (odds = draw(setUp())) };
    } catch (error) {
      return { odds, problem: errorMessage(error) };
    }
  };
}
