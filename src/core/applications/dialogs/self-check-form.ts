import { t } from "../../platform/language.ts";
import { notify } from "../../platform/markup.ts";
import { checkInstallation } from "../self-check/run.ts";
import { copyText } from "./copy-form.ts";
import { openForm } from "./form-window.ts";

/** Runs the self-check, and shows its report. */
export async function openSelfCheck(): Promise<void> {
  notify("info", t("SelfCheck.running"));
  const { report } = await checkInstallation();
  return openForm({
    id: `self-check-${Date.now()}`,
    title: t("Setting.selfCheck.name"),
    width: 560,
    values: { report },
    partial: "ff-report",
    submit: () => copyText(report),
  });
}
