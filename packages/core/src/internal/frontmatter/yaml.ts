import { type Document, isScalar, Lexer, parseDocument, visit } from 'yaml';

/** The library recurses, and a stack that runs out there can end the process. */
const MAX_NESTING = 100;

export type Parsed = { data: Record<string, unknown> } | { problem: string; isTooDeep?: true };

/** Strict YAML 1.2, as data only: no custom tags, and the library's cap on aliases. `firstLine` is the header's line in its file. */
export function parseYaml(header: string, firstLine = 2): Parsed {
  if (isTooDeep(header))
    return { problem: `it is nested deeper than the limit of ${MAX_NESTING} levels`, isTooDeep: true };
  const document = parseDocument(header, { prettyErrors: false, logLevel: 'silent', uniqueKeys: false });
  const error = document.errors[0] ?? findRepeatedKey(document);
  if (error) {
    const line = header.slice(0, error.pos[0]).split('\n').length + firstLine - 1;
    return { problem: `line ${line}: ${error.message}` };
  }
  try {
    const data: unknown = document.toJS() ?? {};
    // An alias can make a value contain itself, which this refuses.
    if (header.includes('*')) JSON.stringify(data);
    if (typeof data === 'object' && !Array.isArray(data)) return { data: data as Record<string, unknown> };
    return { problem: 'it is not a list of "key: value" lines' };
  } catch (cause) {
    return { problem: (cause as Error).message.split('\n', 1).join('') };
  }
}

/** The library's own check compares each key with every other. */
function findRepeatedKey(document: Document): { pos: number[]; message: string } | undefined {
  let pos: number[] | undefined;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        if (seen.has(String(key.value))) pos ??= key.range ?? [0];
        seen.add(String(key.value));
      }
    },
  });
  return pos && { pos, message: 'Map keys must be unique' };
}

/** Counts open brackets, and the indicators on one line. Indentation cannot nest far within a header's length. */
function isTooDeep(header: string): boolean {
  if ((header.match(/[[{]|[:?-]\s/g)?.length ?? 0) <= MAX_NESTING) return false;
  let brackets = 0;
  let indicators = 0;
  for (const token of new Lexer().lex(header)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    else if (token === ':' || token === '?' || token === '-') indicators++;
    else if (token === '\n' || token === ',') indicators = 0;
    if (brackets + indicators > MAX_NESTING) return true;
  }
  return false;
}
