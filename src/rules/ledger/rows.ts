/**
 * The fields of a kind that are stored as rows of values, to save repeating their names: each with its columns in
 * order. `name[]` is a list of rows. Stored entries depend on the order, so a column can only be added at the end.
 */
export type Rows = Readonly<Record<string, readonly string[]>>;

type Fields = Record<string, unknown>;

function mapRows(fields: Fields, rows: Rows, convert: (value: unknown, columns: readonly string[]) => unknown): Fields {
  for (const name in fields) {
    const value = fields[name];
    const [one, many] = [rows[name], rows[`${name}[]`]];
    if (many && Array.isArray(value)) fields[name] = value.map((each) => convert(each, many));
    else if (Array.isArray(one)) fields[name] = convert(value, one);
  }
  return fields;
}

export function toRows(fields: object, rows: Rows): Fields {
  return mapRows({ ...fields }, rows, (value, columns) => {
    const given = Object.entries(value ?? {}).flatMap(([name, each]) =>
      each === undefined ? [] : columns.indexOf(name),
    );
    // What has no column keeps its names, so nothing is lost.
    if (!value || given.includes(-1)) return value;
    const inner = toRows(value, rows);
    return columns.slice(0, Math.max(...given) + 1).map((name) => inner[name] ?? null);
  });
}

/** Changes `fields` in place. Whatever is not a row is left for the schema to judge. */
export function fromRows(fields: Fields, rows: Rows): Fields {
  return mapRows(fields, rows, (value, columns) => {
    if (!Array.isArray(value)) return value;
    const named: Fields = {};
    columns.forEach((name, index) => (value[index] ?? null) !== null && (named[name] = value[index]));
    return fromRows(named, rows);
  });
}
