import { narrate } from "../../commands/narrate.ts";
import { currentMode, MODES } from "../../platform/generation.ts";
import { t } from "../../platform/language.ts";
import { modeField, textArea } from "./fields.ts";
import { openForm } from "./form-window.ts";

export function openNarrate(text?: string): Promise<void> {
  return openForm({
    id: "narrate",
    title: t("Narration.button"),
    width: 480,
    values: { text, mode: currentMode() },
    view: () => ({
      sections: [
        {
          rows: [textArea("text", t("Narration.field"), { lines: 8 }), modeField()],
        },
      ],
      submit: t("Narration.submit"),
    }),
    submit: (values) => narrate(values.text("text"), { mode: values.oneOf("mode", MODES) }),
  });
}
