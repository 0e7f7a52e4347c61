import type { Source } from "../../common/objects.ts";
import { generation } from "../generation.ts";
import { game } from "../globals.ts";
import type { ModeTable } from "../types.ts";

type Audience = "public" | "gm" | "blind" | "self";

const V13: Record<string, Audience> = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };
const V14: Record<string, Audience> = { public: "public", gm: "gm", blind: "blind", self: "self", ic: "public" };
const AUDIENCES = generation === 13 ? V13 : V14;

const LOOKS = {
  public: { label: "CHAT.RollPublic", icon: "fa-solid fa-globe" },
  gm: { label: "CHAT.RollPrivate", icon: "fa-solid fa-user-secret" },
  blind: { label: "CHAT.RollBlind", icon: "fa-solid fa-eye-slash" },
  self: { label: "CHAT.RollSelf", icon: "fa-solid fa-user" },
};

/** The name of both the core setting and the creation option. */
export const MODE_KEY = generation === 13 ? "rollMode" : "messageMode";
export const DEFAULT_MODE = generation === 13 ? "publicroll" : "public";

export const MODES: ModeTable = Object.fromEntries(
  Object.entries(AUDIENCES).map(([mode, audience]) => [
    mode,
    mode === "ic" ? { label: "CHAT.InCharacter", icon: "fa-solid fa-hat-wizard" } : LOOKS[audience],
  ]),
);

/** The mode that creation options ask for. The other generation's option is an error, never a public message. */
export function requestedMode(options: Source): string | undefined {
  const foreign = generation === 13 ? "messageMode" : "rollMode";
  if (options[foreign] !== undefined) throw new Error(`v${generation} has no option "${foreign}": use "${MODE_KEY}".`);
  return options[MODE_KEY] as string | undefined;
}

/** Sets `whisper` and `blind` on message data. */
export function applyAudience(data: Source, mode?: string): Source {
  const useSetting = mode === undefined || (generation === 13 && mode === "roll");
  const name = useSetting ? String(game.settings.get("core", MODE_KEY)) : mode;
  const audience = AUDIENCES[name];
  if (!audience) throw new Error(`v${generation} has no message mode "${name}".`);
  if (audience === "public") data.whisper = [];
  else if (audience === "self") data.whisper = [game.user.id];
  else if (!Array.isArray(data.whisper) || !data.whisper.length) {
    data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  }
  data.blind = audience === "blind";
  return data;
}
