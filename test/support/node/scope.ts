import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import { Window } from "happy-dom";
import type { Generation } from "../../../practice/common/protocol.ts";
import { fetchFile } from "./files.ts";

/** Names that Node has too, where a client needs its window's. */
const FROM_WINDOW = `Event CustomEvent EventTarget AbortController FormData navigator localStorage sessionStorage
  setTimeout clearTimeout setInterval clearInterval`.split(/\s+/);

const compiled = new Map<string, ReturnType<typeof compileFunction>>();

/**
 * One client's globals. A script runs as a function that has them as its parameters, so every client shares the
 * compiled code, and its objects and errors are the test's own kind.
 */
export class Scope {
  readonly globals: Record<string, unknown> = {};
  readonly #window: Window;

  constructor(generation: Generation, own: { console: Console; WebSocket: unknown }) {
    const window = (this.#window = new Window({ url: "http://practice.invalid/game", console: own.console }));
    window.document.documentElement.dataset.generation = String(generation);
    window.document.body.innerHTML = '<div id="notifications"></div>';
    // happy-dom lacks this, and the rich-text editor on a sheet calls it.
    Object.assign(window.HTMLElement.prototype, { attachInternals: () => ({ setFormValue() {} }) });
    // It selects a parsed list's second option, whichever is marked, and a redraw would copy that.
    Object.defineProperty(window.HTMLOptionElement.prototype, "selected", {
      get(this: Element) {
        return this.hasAttribute("selected");
      },
    });
    const names = new Set([
      ...FROM_WINDOW,
      "document",
      "location",
      "customElements",
      "matchMedia",
      "addEventListener",
      "innerHeight",
    ]);
    for (const name of Object.keys(window)) if (/^[A-Z]/.test(name) && !(name in globalThis)) names.add(name);
    for (const name of names) {
      const value: unknown = Reflect.get(window, name);
      this.globals[name] = typeof value === "function" && /^[a-z]/.test(name) ? value.bind(window) : value;
    }
    Object.assign(this.globals, own, {
      fetch: fetchFile,
      CSS: window.CSS,
      window: this.globals,
      globalThis: this.globals,
    });
  }

  /** Runs a built script, and then gives the value of `result`. */
  load(filename: string, result = "undefined"): unknown {
    return this.#call(filename, () => `${readFileSync(filename, "utf8")}\nreturn ${result};`, filename);
  }

  evaluate(expression: string): unknown {
    return this.#call(expression, () => `"use strict"; return (${expression});`);
  }

  close() {
    return this.#window.happyDOM.close();
  }

  #call(id: string, body: () => string, filename = "evaluate"): unknown {
    const names = Object.keys(this.globals);
    const key = `${id}\n${names.join()}`;
    const script = compiled.get(key) ?? compileFunction(body(), names, { filename });
    compiled.set(key, script);
    return script(...Object.values(this.globals));
  }
}
