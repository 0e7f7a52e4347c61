import { game } from "../globals.ts";
import { required } from "./dom.ts";

export interface ColorScheme {
  applications: string;
  interface: string;
}

const PREFERS_LIGHT = matchMedia("(prefers-color-scheme: light)");
const DEFAULT: ColorScheme = { applications: "dark", interface: "dark" };

/** A blank choice follows the browser. */
export function colorScheme(): ColorScheme {
  const { colorScheme: chosen } = game.settings.get("core", "uiConfig") as { colorScheme?: Partial<ColorScheme> };
  return { ...DEFAULT, ...chosen };
}

export async function chooseTheme(changes: Partial<ColorScheme>): Promise<void> {
  await game.settings.set("core", "uiConfig", { colorScheme: { ...colorScheme(), ...changes } });
}

/** Windows take the body's theme. The interface has its own, so the two can differ. */
function applyTheme(): void {
  const scheme = colorScheme();
  for (const [root, choice] of [
    [document.body, scheme.applications],
    [required("#interface"), scheme.interface],
  ] as const) {
    const light = choice ? choice === "light" : PREFERS_LIGHT.matches;
    root.classList.toggle("theme-light", light);
    root.classList.toggle("theme-dark", !light);
  }
}

export function startTheme(): void {
  const setting = {
    scope: "client",
    config: false,
    type: Object,
    default: { colorScheme: DEFAULT },
    onChange: applyTheme,
  } as const;
  game.settings.register("core", "uiConfig", setting);
  PREFERS_LIGHT.addEventListener("change", applyTheme);
  applyTheme();
}
