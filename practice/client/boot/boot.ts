import type { Source } from "../../common/objects.ts";
import { USER_ROLES } from "../../common/permissions.ts";
import type { Manifest, SeedOptions, Welcome } from "../../common/protocol.ts";
import { connection } from "../backend/connection.ts";
import { fetchFromPacks } from "../backend/fetch-packs.ts";
import { receiveOutcome, receivePresence } from "../backend/receive.ts";
import { resynchronise } from "../backend/resync.ts";
import { installConfig } from "./config.ts";
import { installGame, loadCollection, loadDocuments } from "./game.ts";
import { installNamespace } from "./namespace.ts";
import { loadPacks } from "./packs.ts";
import { prepareModels } from "./system.ts";
import { generation } from "../generation.ts";
import { game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { presenter } from "../presenter.ts";
import { seed } from "../samples.ts";
import * as applications from "../ui/index.ts";

/** The two steps of starting that need a real browser. */
export interface Host {
  loadSystem(manifest: Manifest): Promise<void>;
  renderInterface(): Promise<void>;
}

function rejoin(welcome: Welcome): void {
  if (welcome.seed || welcome.generation !== generation) return location.reload();
  resynchronise(welcome);
  receivePresence(welcome.activeUsers);
  ui.notifications?.info("Reconnected to the server.");
}

/** The server treats this client as the GM until it says that the world is filled. */
async function fillWorld(options: SeedOptions): Promise<void> {
  const { userId } = game;
  game.userId = game.users.find(({ role }) => role === USER_ROLES.GAMEMASTER)?.id ?? userId;
  try {
    await seed(options);
    await connection.request({ type: "seeded" });
  } finally {
    game.userId = userId;
  }
}

/** Takes a client from nothing to the `ready` hook. */
export async function boot(userId: string, host: Host): Promise<void> {
  const welcome = await connection.open(userId);
  installGame(welcome, userId);
  installConfig();
  installNamespace();
  Object.assign(presenter, applications);
  applications.installApplications();
  loadCollection("Setting", welcome.collections);
  const [indexes] = await Promise.all([fetchFromPacks<Record<string, Source[]>>(), host.loadSystem(welcome.manifest)]);
  Hooks.callAll("init");

  const language = String(game.settings.get("core", "language"));
  await game.i18n.initialize(welcome.manifest, language, applications.coreTranslations);
  prepareModels();
  Hooks.callAll("i18nInit");

  loadDocuments(welcome);
  loadPacks(welcome, indexes);
  Hooks.callAll("setup");
  connection.listen({
    welcome: rejoin,
    outcome: receiveOutcome,
    presence: receivePresence,
    lost: () => ui.notifications?.warn("The connection to the server was lost. Trying again…"),
  });
  if (welcome.seed) await fillWorld(welcome.seed);

  await host.renderInterface();
  game.ready = true;
  Hooks.callAll("ready");
}
