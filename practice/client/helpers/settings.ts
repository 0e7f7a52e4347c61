import { deepClone, type Source } from "../../common/objects.ts";
import { DataModel } from "../data/data-model.ts";
import { DataField } from "../data/fields/data-field.ts";
import { Setting } from "../documents/setting.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { isSubclass } from "../utils/misc.ts";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "user" | "client";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?(value: unknown, options: Source, userId: string): unknown;
}

export interface MenuOptions {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(options?: boolean | Source): unknown };
}

export type SettingConfig = SettingOptions & { id: string; namespace: string; key: string };
export type MenuConfig = MenuOptions & { namespace: string; key: string };

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value), null as never);
  if (value == null) return value;
  if (isSubclass(type, DataModel)) return new (type as typeof DataModel)(value);
  return type === String || type === Number || type === Boolean ? (type as (raw: unknown) => unknown)(value) : value;
}

function serialise(config: SettingConfig, value: unknown): string {
  const { type } = config;
  if (value === undefined) throw new Error(`The setting "${config.id}" cannot be undefined.`);
  if (!(type instanceof DataField)) return JSON.stringify(cast(config, value));
  const cleaned = type.clean(deepClone(value));
  type.assertValid(cleaned, {});
  return JSON.stringify(cleaned);
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, options: SettingOptions): void {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key.");
    const id = `${namespace}.${key}`;
    const initial = options.type instanceof DataField ? options.type.getInitialValue() : undefined;
    this.settings.set(id, {
      scope: "client",
      ...options,
      default: options.default ?? initial ?? null,
      id,
      namespace,
      key,
    });
  }

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    if (typeof options.type?.prototype?.render !== "function")
      throw new Error("A settings menu needs an application class.");
    this.menus.set(`${namespace}.${key}`, { ...options, namespace, key: `${namespace}.${key}` });
  }

  #config(namespace: string, key: string): SettingConfig {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
    return config;
  }

  #document({ id, scope }: SettingConfig): Setting | undefined {
    const user = scope === "user" ? game.userId : null;
    const stored = (game.collections.get("Setting")?.contents ?? []) as Setting[];
    return stored.find((setting) => setting.key === id && setting.user === user);
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : this.#document(config)?._source.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, value: unknown, options: Source = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const json = serialise(config, value);
    if (config.scope !== "client") {
      if (!game.user) throw new Error(`The setting "${config.id}" cannot be saved before the world has loaded.`);
      const user = config.scope === "user" ? game.userId : null;
      await (this.#document(config)?.update({ value: json }, options) ??
        Setting.create({ key: config.id, value: json, user }, options));
    } else if (localStorage.getItem(config.id) !== json) {
      localStorage.setItem(config.id, json);
      config.onChange?.(this.get(namespace, key), options, game.userId);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    }
    return this.get(namespace, key);
  }

  /** Runs `onChange` for a stored setting that applies to this user. */
  announce(setting: Setting, options: Source, userId: string): void {
    const config = this.settings.get(setting.key);
    if (config && this.#document(config) === setting)
      config.onChange?.(this.get(config.namespace, config.key), options, userId);
  }
}
