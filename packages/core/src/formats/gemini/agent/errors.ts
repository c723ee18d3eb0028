// What makes Gemini refuse an agent's file, or fail when it calls the agent.
import { issueAt, quote, suggest } from '../../../internal/issues/index.ts';
import { listWords, parseUrl } from '../../../internal/text/index.ts';
import { type Fields, isFields, isTextList } from '../../../internal/values/index.ts';
import type { Issue } from '../../../validators/index.ts';
import { isToolName } from '../tools.ts';
import { isName, isRemote, LOCAL_KEYS, REMOTE_KEYS } from './fields.ts';
import { spell, unknownIn } from './placeholders.ts';

type Rule = readonly [fits: (value: unknown) => boolean, expected: string];

const isText = (value: unknown): value is string => typeof value === 'string';

function isJson(value: unknown): boolean {
  try {
    return isText(value) && JSON.parse(value) !== undefined;
  } catch {
    return false;
  }
}

const TEXT: Rule = [isText, 'text'];
const TEXTS: Rule = [isTextList, 'a list of texts'];
const TEXT_MAP: Rule = [(value) => isFields(value) && Object.values(value).every(isText), 'a map of texts'];
const NUMBER: Rule = [(value) => typeof value === 'number', 'a number'];
const COUNT: Rule = [(value) => Number.isInteger(value) && Number(value) > 0, 'a whole number above 0'];

const RULES: Readonly<Record<string, Rule>> = {
  kind: [(value) => value === 'local' || value === 'remote', 'local or remote'],
  name: [(value) => isText(value) && isName(value), 'made of lower-case letters, digits, - and _'],
  description: TEXT,
  display_name: TEXT,
  tools: [isTextList, 'a list, such as [read_file, glob]'],
  mcp_servers: [(value) => isFields(value) && Object.values(value).every(isFields), 'a map of servers'],
  model: TEXT,
  temperature: NUMBER,
  max_turns: COUNT,
  timeout_mins: COUNT,
  agent_card_url: [(value) => isText(value) && parseUrl(value) !== undefined, 'an address'],
  agent_card_json: [isJson, 'JSON in a text'],
  auth: [isFields, 'a map'],
};

const SERVER_RULES: Readonly<Record<string, Rule>> = {
  command: TEXT,
  args: TEXTS,
  env: TEXT_MAP,
  cwd: TEXT,
  url: TEXT,
  http_url: TEXT,
  headers: TEXT_MAP,
  type: [(value) => value === 'sse' || value === 'http', 'sse or http'],
  timeout: NUMBER,
  trust: [(value) => typeof value === 'boolean', 'true or false'],
  include_tools: TEXTS,
  exclude_tools: TEXTS,
};

function* wrongValues(fields: Fields, rules: typeof RULES, path: readonly string[]): Generator<Issue> {
  for (const [key, [fits, expected]] of Object.entries(rules))
    if (fields[key] !== undefined && !fits(fields[key]))
      yield issueAt('wrong-value', [...path, key], `Gemini refuses the file unless this is ${expected}`);
}

function* keyErrors(fields: Fields): Generator<Issue> {
  const remote = isRemote(fields);
  const known = (remote ? REMOTE_KEYS : LOCAL_KEYS).split(' ');
  // The last two are the text and our comment, which are not keys in the file.
  for (const key of Object.keys(fields).filter((one) => ![...known, 'body', '#'].includes(one))) {
    const suggestion = suggest(key, known);
    const problem = `Gemini refuses a${remote ? ' remote' : 'n'} agent with this key`;
    yield suggestion
      ? issueAt('unknown-key', [key], `${problem}; write ${quote(suggestion)}`, { suggestion })
      : issueAt('unknown-key', [key], problem);
  }
  for (const key of remote ? ['name'] : ['name', 'description'])
    if (fields[key] === undefined || (key === 'description' && fields[key] === ''))
      yield issueAt('required', [key], 'Gemini refuses an agent without this text');
  if (remote && (fields.agent_card_url === undefined) === (fields.agent_card_json === undefined))
    yield issueAt(
      'required',
      ['agent_card_url'],
      'a remote agent needs this or agent_card_json, and not both',
    );
}

export function* geminiErrors(fields: Fields): Generator<Issue> {
  const { tools, mcp_servers: servers, body } = fields;
  yield* keyErrors(fields);
  yield* wrongValues(fields, RULES, []);
  for (const [id, server] of Object.entries(isFields(servers) ? servers : {}))
    if (isFields(server)) yield* wrongValues(server, SERVER_RULES, ['mcp_servers', id]);
  const names = isTextList(tools) ? tools.filter((name) => !isToolName(name)) : [];
  if (names.length > 0)
    yield issueAt(
      'unknown-tool',
      ['tools'],
      `Gemini has no ${listWords(names.map(quote))}, and refuses the file`,
    );
  const unknown = isText(body) && !isRemote(fields) ? unknownIn(body) : [];
  if (unknown.length > 0) {
    const problem = `Gemini has no input for ${listWords(unknown.map(spell))}, so the agent fails when it is called; write ${spell(`${unknown[0]}%`)}`;
    yield issueAt('wrong-value', ['body'], problem);
  }
}
