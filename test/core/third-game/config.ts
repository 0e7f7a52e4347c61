// Takes the place of src/config.ts in the test's build.
import { GAMES as RELEASED } from "../../../src/config.ts";
import { coins } from "./coins.ts";

export const GAMES = [...RELEASED, coins];
