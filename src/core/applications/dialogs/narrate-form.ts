import { narrate } from "../../commands/narrate.ts";
import { currentMode, MODES } from "../../platform/generation.ts";
import { t } from "../../platform/language.ts";
import { optionsFor } from "./fields.ts";
import { openForm } from "./form-window.ts";

export function openNarrate(text?: string): Promise<void> {
  return openForm({
    id: "narrate",
    title: t("Narration.button"),
    width: 480,
    values: { text, mode: currentMode() },
    partial: "ff-narrate",
    view: () => ({ modes: optionsFor("Mode", MODES) }),
    submit: (values) => narrate(values.text("text"), { mode: values.oneOf("mode", MODES) }),
  });
}
