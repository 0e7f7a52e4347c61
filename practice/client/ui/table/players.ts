import { game } from "../../globals.ts";
import type { Options } from "../api/types.ts";
import type { Data } from "../dom.ts";
import { Panel } from "./panel.ts";

export class Players extends Panel {
  static override DEFAULT_OPTIONS: Options = { id: "players", window: { title: "PLAYERS.Title" } };
  static override PARTS = { players: { template: "templates/table/players.hbs" } };

  protected describe(): Data {
    const users = game.users.contents.sort((a, b) => b.role - a.role || a.name.localeCompare(b.name));
    return { users: users.map(({ id, name, color, active, isSelf }) => ({ id, name, color, active, isSelf })) };
  }
}
