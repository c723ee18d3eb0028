import { resolvePath } from '../../internal/files/folder.ts';
import { countKeys } from '../../internal/files/json.ts';
import { isPrivatePath } from '../../internal/files/private-paths.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { fromHoustonCron } from '../../internal/schedule/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import type { Details } from '../../model/data.ts';
import { EFFECTS, groupsOf, OWN_TOOLS } from '../../model/permissions/permission.ts';
import { ValidationError } from '../../validators/index.ts';
import {
  anything,
  type Check,
  fields,
  flag,
  id,
  is,
  list,
  matching,
  object,
  oneOf,
  record,
  text,
  textThat,
  unique,
} from './checks.ts';

const texts = list(text);
const filePath = textThat(
  (value) => value !== '' && resolvePath(value) === value && !isPrivatePath(`a/${value}`),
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

const isTool = (value: string): boolean =>
  OWN_TOOLS.some((tool) => groupsOf(tool).includes(value)) || /^(mcp$|(mcp|other):.)/.test(value);
const permissions = list(
  object(
    {
      tool: textThat(isTool, 'read, search, edit, shell, web, delegate, mcp:SERVER or *'),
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
  securitySchemes: fields,
  security: list(record(texts)),
  skillSecurity: record(list(record(texts))),
  hasExtendedCard: flag,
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

const SKILL = {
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
};
const ROUTINE = { prompt: text, cron: text, enabled: flag, isTrigger: flag, settings: fields };

const PARTS: Readonly<Record<string, Check>> = {
  ...{ instructions: text, tags: texts, integrations: texts, values: texts, permissions },
  rules: unique('id', object({ id, text }, { paths: list(id) })),
  skills: list(object({ id: text }, SKILL)),
  servers: unique('id', server),
  hooks: list(object({ event: id }, { matcher: text, command: text, settings: fields, speaks: text, files })),
  learnings: list(object({ id: text, text }, { createdAt: text })),
  routines: list(object({ id: text, name: text }, ROUTINE)),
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

const cron: Check = (value, path) => {
  if (typeof value !== 'string') return text(value, path);
  try {
    fromHoustonCron(value);
    return [];
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    return error.issues.map(({ code, problem }) => issueAt(code, path, problem));
  }
};

/** What was read from a file may have these faults, and must still convert. What is written by hand should not. */
const definition = (): Check =>
  object(
    { name: id },
    {
      ...DETAILS,
      ...PARTS,
      skills: unique(
        'id',
        object(
          { id },
          SKILL,
          (skill: Fields) =>
            skill.body === undefined && skill.text === undefined && 'it needs a body or a text',
        ),
      ),
      routines: unique('id', object({ id, name: id, prompt: id, cron }, ROUTINE)),
    },
  );

function demand(check: Check, data: unknown): void {
  countKeys(data);
  const issues = check(data, []);
  if (issues.length > 0) throw new ValidationError(issues, 'The agent is not valid:');
}

/** Throws a `ValidationError` that names each mistake in an agent that was read as data, and perhaps edited. */
export const checkData = (data: unknown): void => demand(object({}, { ...DETAILS, ...PARTS }), data);

/** The same for what `defineAgent` takes. What `readAgent` gave has a `format`, and is held only to what it was. */
export const checkDefinition = (data: unknown): void =>
  demand(
    isFields(data) && 'format' in data ? object({ name: id }, { ...DETAILS, ...PARTS }) : definition(),
    data,
  );
