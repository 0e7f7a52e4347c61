import type { OWNERSHIP_LEVELS } from "../../../common/permissions.ts";
import type { Data } from "../dom.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | (() => boolean);
  ownership?: number | keyof typeof OWNERSHIP_LEVELS;
  onClick?: (event: Event) => unknown;
}

export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

/** Handlers are called with the application as `this`. */
export type Handler = (...args: never[]) => unknown;

export interface FormOptions {
  handler?: Handler;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  actions: Record<string, Handler | { handler: Handler; buttons: number[] }>;
  form: FormOptions;
  position: Position;
}

export type Options = Partial<Pick<Configuration, "id" | "classes" | "tag" | "actions" | "form" | "position">> & {
  window?: Partial<WindowOptions>;
} & Data;

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false; controls?: boolean; detached?: boolean; windowId?: string };
  parts?: string[];
  tab?: string | Record<string, string>;
}

export interface Tab {
  id: string;
  group?: string;
  active?: boolean;
  cssClass?: string;
  icon?: string;
  label?: string;
}

export interface TabsConfiguration {
  tabs: Tab[];
  initial?: string;
  labelPrefix?: string;
}
