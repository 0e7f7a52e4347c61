export type Slots = Record<string, string | number>;

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}\p{Bidi_Control}]/u;

/** Keeps right-to-left words from moving the numbers and punctuation around them, as `<bdi>` does in HTML. */
function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A string from `lang/`, as plain text. Whoever puts it in HTML escapes it. */
export function t(key: string, slots?: Slots): string {
  if (!slots) return game.i18n.localize(`FF.${key}`);
  const texts = Object.entries(slots).map(([name, value]) => [name, isolated(String(value))]);
  return game.i18n.format(`FF.${key}`, Object.fromEntries(texts));
}

/** `{{ff-format "FF.Key" name=name}}` is Foundry's `localize`, with its slots isolated as in `t`. `ff-line` is `line`. */
export function registerTextHelpers(): void {
  Handlebars.registerHelper("ff-format", (key: string, { hash }: { hash: Slots }) => t(key.replace(/^FF\./, ""), hash));
  Handlebars.registerHelper("ff-line", (...facts: unknown[]) => line(...(facts.slice(0, -1) as string[])));
}

/** Picks the language's plural form under `key`: `one`, `few`, `other` and so on. */
export function plural(key: string, count: number, slots?: Slots): string {
  // A phrase that is not translated is shown in English, so it takes English's forms.
  const isOwn = game.i18n.has(`FF.${key}.other`, false);
  const form = new Intl.PluralRules(isOwn ? game.i18n.lang : "en").select(count);
  return t(`${key}.${game.i18n.has(`FF.${key}.${form}`, !isOwn) ? form : "other"}`, { count, ...slots });
}

/** "A, B and C", in the user's language. */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(items.map(isolated));
}

/** Joins the facts that are present into one line. */
export function line(...facts: (string | false | null | undefined | 0)[]): string {
  return facts.flatMap((fact) => (fact ? isolated(fact) : [])).join(" · ");
}

/** A number as text, with a true minus sign. */
export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

export function percent(share: number): string {
  return t("Common.percent", { value: Math.round(share * 100) });
}

export function quoted(text: string | undefined): string | undefined {
  return text && t("Common.quoted", { text });
}

const SPANS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "3 hours ago". */
export function ago(time: number): string {
  const passed = Math.max(0, Date.now() - time);
  const [unit, length] = SPANS.find(([, span]) => passed >= span) ?? SPANS[2];
  return new Intl.RelativeTimeFormat(game.i18n.lang, { numeric: "auto" }).format(-Math.floor(passed / length), unit);
}
