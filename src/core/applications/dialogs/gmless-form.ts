import { setGmless } from "../../commands/set-gmless.ts";
import { t } from "../../platform/language.ts";
import { isGmless } from "../../platform/settings.ts";
import { openForm } from "./form-window.ts";

export function openGmless(): Promise<void> {
  return openForm({
    id: "gmless",
    title: t("Setting.gmless.name"),
    width: 460,
    values: { on: isGmless() },
    partial: "ff-gmless",
    submit: (values) => setGmless(values.ticked("on")),
  });
}
