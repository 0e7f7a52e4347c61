import { abandonCommands, command } from "../../commands/support/command.ts";
import { requireGM } from "../../commands/support/permissions.ts";
import { t } from "../../platform/language.ts";
import { selfCheck } from "../../platform/self-check.ts";
import { allGames, defaultGame } from "../../registry.ts";
import { refreshAll } from "../refresh.ts";
import { clearUp } from "./documents.ts";
import { detailOf, Mismatch, type Check } from "./expect.ts";
import { foundryChecks } from "./foundry-checks.ts";
import { gameChecks } from "./game-checks.ts";
import { closeWindows, openWindows } from "./screens.ts";

const TIMEOUT_MS = 60_000;

export interface Checked {
  passed: number;
  failed: number;
  checks: { name: string; ok: boolean; detail: string }[];
  report: string;
}

/** Runs one check, and closes the windows that it opened. Gives what went wrong, if anything did. */
async function attempt(run: Check[1]): Promise<string> {
  const before = openWindows();
  let timer;
  selfCheck.fault = selfCheck.message = undefined;
  try {
    await Promise.race([
      run(),
      new Promise((_resolve, reject) => {
        timer = globalThis.setTimeout(() => reject(new Mismatch(t("SelfCheck.timeout"))), TIMEOUT_MS);
      }),
    ]);
    if (selfCheck.fault) throw selfCheck.fault;
    return "";
  } catch (error) {
    console.warn(error);
    abandonCommands();
    return detailOf(error);
  } finally {
    clearTimeout(timer);
    selfCheck.pressing = selfCheck.combat = undefined;
    // A window that hangs in drawing would hang in closing too.
    await Promise.race([closeWindows(before).catch(console.warn), new Promise((end) => setTimeout(end, 5000))]);
  }
}

/** As a command, it waits for those that this tab has begun, and a macro's later ones wait for it. */
const runAll = command(async (): Promise<Checked> => {
  requireGM();
  selfCheck.game = defaultGame().id;
  // A click would go to the temporary party.
  document.body.inert = true;
  const checks: Checked["checks"] = [];
  const all: Check[] = [
    [t("SelfCheck.leftovers"), clearUp],
    ...foundryChecks(),
    ...allGames().flatMap(gameChecks),
    [t("SelfCheck.clearUp"), clearUp],
  ];
  for (const [name, run] of all) {
    const detail = await attempt(run);
    checks.push({ name, ok: !detail, detail });
  }
  selfCheck.game = undefined;
  document.body.inert = false;
  refreshAll();

  const failed = checks.filter(({ ok }) => !ok).length;
  const passed = checks.length - failed;
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const versions = { system: game.system.version, foundry: game.version, browser: navigator.userAgent };
  const report = [
    t("SelfCheck.report", { passed, failed, ...versions, modules: modules.join(", ") || "–" }),
    ...checks.map(({ name, ok, detail }) => (ok ? `✓ ${name}` : `✗ ${name}: ${detail}`)),
  ].join("\n");
  return { passed, failed, checks, report };
});

/** Tries what the system assumes of Foundry. A second call during a run gets the same result. */
export function checkInstallation(): Promise<Checked> {
  return (selfCheck.running ??= runAll().finally(() => (selfCheck.running = undefined))) as Promise<Checked>;
}
