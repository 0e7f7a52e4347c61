import { setGmless } from "../../commands/set-gmless.ts";
import { t } from "../../platform/language.ts";
import { isGmless } from "../../platform/settings.ts";
import { checkbox } from "./fields.ts";
import { openForm } from "./form-window.ts";

export function openGmless(): Promise<void> {
  return openForm({
    id: "gmless",
    title: t("Setting.gmless.name"),
    width: 460,
    values: { on: isGmless() },
    view: () => ({
      sections: [
        {
          rows: [
            checkbox("on", t("Setting.gmless.name")),
            t("Setting.gmless.hint"),
            t("Gmless.shares"),
            t("Gmless.keeps"),
          ],
        },
      ],
      submit: t("Common.save"),
    }),
    submit: (values) => setGmless(values.ticked("on")),
  });
}
