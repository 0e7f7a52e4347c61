import { errorMessage } from "../buttons.ts";
import type { FormView } from "./form-window.ts";

/** Keeps the last odds that made sense on show while the user is halfway through typing "-1". */
export function liveOdds<Setup>(
  draw: (setup: Setup) => object,
): (setUp: () => Setup) => Pick<FormView, "odds" | "problem"> {
  let odds: object | undefined;
  return (setUp) => {
    try {
      return { odds: (odds = draw(setUp())) };
    } catch (error) {
      return { odds, problem: errorMessage(error) };
    }
  };
}
