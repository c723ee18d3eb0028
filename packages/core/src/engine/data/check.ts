import { resolvePath } from '../../internal/files/folder.ts';
import { countKeys } from '../../internal/files/json.ts';
import { isPrivatePath } from '../../internal/files/private-paths.ts';
import { repeats } from '../../internal/issues/findings.ts';
import { issueAt, quote, suggest } from '../../internal/issues/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import type { Details } from '../../model/data.ts';
import { EFFECTS, groupsOf, OWN_TOOLS } from '../../model/permissions/permission.ts';
import { type Issue, type Path, ValidationError } from '../../validators/index.ts';

/** Gives the issues of one value. */
type Check = (value: unknown, path: Path) => Issue[];

const is =
  (accepts: (value: unknown) => boolean, expected: string): Check =>
  (value, path) =>
    accepts(value) ? [] : [issueAt('wrong-type', path, `expected ${expected}`)];

const text = is((value) => typeof value === 'string', 'text');
const id = is((value) => typeof value === 'string' && value.trim() !== '', 'text that is not blank');
const flag = is((value) => typeof value === 'boolean', 'true or false');
const fields = is(isFields, 'an object');
const anything: Check = () => [];
const matching = (pattern: RegExp, expected: string): Check =>
  is((value) => typeof value === 'string' && pattern.test(value), expected);
const oneOf = (...words: readonly string[]): Check =>
  is((value) => words.includes(value as string), `one of ${words.map(quote).join(', ')}`);

const list =
  (item: Check): Check =>
  (value, path) =>
    Array.isArray(value)
      ? value.flatMap((one, index) => item(one, [...path, index]))
      : [issueAt('wrong-type', path, 'expected a list')];

/** A key that is not listed is refused, since it may be a misspelt limit. `also` looks at a value whose keys are right. */
function object(
  needed: Record<string, Check>,
  optional: Record<string, Check>,
  also?: (value: Fields) => string | false,
): Check {
  const checks = new Map(Object.entries({ ...needed, ...optional }));
  return (value, path) => {
    if (!isFields(value)) return fields(value, path);
    const issues = [...new Set([...Object.keys(needed), ...Object.keys(value)])].flatMap((key) => {
      const at = [...path, key];
      if (value[key] === undefined) return key in needed ? issueAt('required', at, 'is missing') : [];
      const near = checks.has(key) ? undefined : suggest(key, checks.keys());
      const advice = near ? `; did you mean ${quote(near)}?` : '';
      return (
        checks.get(key)?.(value[key], at) ?? issueAt('unknown-key', at, `there is no such field${advice}`)
      );
    });
    const problem = issues.length === 0 && also?.(value);
    return problem ? [issueAt('wrong-value', path, problem)] : issues;
  };
}

/** A list in which no two items have the same `key`. */
const unique =
  (key: string, item: Check): Check =>
  (value, path) => {
    const issues = list(item)(value, path);
    const keys = issues.length > 0 ? [] : (value as Fields[]).map((one) => String(one[key]));
    const twice = Array.from(repeats(keys), ({ value, index }) =>
      issueAt('duplicate-id', [...path, index, key], `${quote(value)} is given twice`),
    );
    return [...issues, ...twice];
  };

const texts = list(text);
const filePath = is(
  (value) =>
    typeof value === 'string' && value !== '' && resolvePath(value) === value && !isPrivatePath(`a/${value}`),
  'a path inside the folder that is not private, such as scripts/run.sh',
);
const files = unique(
  'path',
  object(
    { path: filePath },
    {
      text,
      base64: matching(/^[\w+/]*={0,2}$/, 'Base64'),
      mode: is(Number.isInteger, 'a whole number, such as 0o755'),
      isNeeded: flag,
      sharedAt: filePath,
    },
  ),
);

const isTool = (value: unknown): boolean =>
  OWN_TOOLS.some((tool) => groupsOf(tool).includes(value as string)) ||
  /^(mcp$|(mcp|other):.)/.test(String(value));
const permissions = list(
  object(
    {
      tool: is(isTool, 'read, search, edit, shell, web, delegate, mcp:SERVER or *'),
      effect: oneOf(...EFFECTS),
    },
    { match: id, except: texts, unasked: flag },
  ),
);

const TEXT_DETAILS = [
  ...(['name', 'slug', 'tagline', 'description', 'category', 'color', 'version', 'homepage'] as const),
  ...(['model', 'author', 'authorCategory', 'authorKind', 'authorDid', 'site', 'did'] as const),
  ...(['application', 'createdAt', 'updatedAt', 'endpoint', 'transport'] as const),
] satisfies (keyof Details)[];

export const DETAILS: Readonly<Record<string, Check>> = {
  ...Object.fromEntries(TEXT_DETAILS.map((key) => [key, text])),
  icon: fields,
  provenance: fields,
  streaming: flag,
  pushNotifications: flag,
  inputModes: texts,
  outputModes: texts,
  extensions: list(fields),
};

const kind = oneOf('skill', 'command', 'subagent');
const variable = matching(/^[^\s=]+$/, "a variable's name, and never its value");
const server = object(
  { id },
  { url: text, command: text, args: texts, env: list(variable), settings: fields, files },
  ({ url, command, settings }) =>
    url === undefined && command === undefined && !settings && 'it needs a url or a command',
);
const place = list(anything);

const PARTS: Readonly<Record<string, Check>> = {
  ...{ instructions: text, tags: texts, integrations: texts, values: texts, permissions },
  rules: unique('id', object({ id, text }, { paths: list(id) })),
  skills: list(
    object(
      { id: text },
      {
        kind,
        name: text,
        description: text,
        body: text,
        text,
        files,
        model: text,
        permissions,
        tags: texts,
        examples: texts,
        note: texts,
      },
    ),
  ),
  servers: unique('id', server),
  hooks: list(object({ event: id }, { matcher: text, command: text, settings: fields, speaks: text, files })),
  learnings: list(object({ id: text, text }, { createdAt: text })),
  routines: list(
    object(
      { id: text, name: text },
      { prompt: text, cron: text, enabled: flag, isTrigger: flag, settings: fields },
    ),
  ),
  ...{ format: text, variant: text, derived: fields, note: texts },
  restrictions: list(
    object({ kind: text, path: place }, { part: text, tools: texts, description: text, details: fields }),
  ),
  opaque: list(
    object(
      { path: place },
      { value: anything, files, impact: text, message: text, dataFile: text, approves: fields },
    ),
  ),
};

/** Throws a `ValidationError` that names each mistake in an agent that was written or edited in code. */
export function checkData(data: unknown, needed: Record<string, Check> = {}): void {
  countKeys(data);
  const issues = object(needed, { ...DETAILS, ...PARTS, ...needed })(data, []);
  if (issues.length > 0) throw new ValidationError(issues, 'The agent is not valid:');
}

export const checkDefinition = (definition: unknown): void => checkData(definition, { name: id });
