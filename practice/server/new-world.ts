import { randomID } from "../common/ids.ts";
import { USER_ROLES } from "../common/permissions.ts";
import { World } from "./world.ts";

const USERS = [
  { name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#f0c060" },
  { name: "Player 1", role: USER_ROLES.PLAYER, color: "#5fd0c0" },
  { name: "Player 2", role: USER_ROLES.PLAYER, color: "#ff8f7a" },
  { name: "Player 3", role: USER_ROLES.PLAYER, color: "#c3a0ff" },
];

/** A world with users only. Its characters need the system's code, so the first client adds them. */
export function newWorld(): World {
  return new World({ User: USERS.map((user) => ({ _id: randomID(), ...user })) }, false);
}
