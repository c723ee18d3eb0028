import { refuseFrontmatter } from '../../../internal/frontmatter/index.ts';
import { listWords } from '../../../internal/text/index.ts';
import { isEmpty, isFields } from '../../../internal/values/index.ts';
import {
  type Agent,
  parseTools,
  type Reader,
  type ReadResult,
  readPrompt,
  readToolLists,
  type Source,
  type Text,
} from '../../../kit/index.ts';
import { type GeminiLayout, isOwnAlias, isRemote } from './fields.ts';
import { INPUTS, placeholdersIn, restore, spell } from './placeholders.ts';
import { hasWrittenValues, serverApprovals, serverTools } from './servers.ts';

export function readGeminiAgent(source: Source, reader: Reader): ReadResult<GeminiLayout> {
  const [servers, auth] = [source.peek('mcp_servers'), source.peek('auth')];
  const body = readBody(source);
  const inputs = placeholdersIn(body?.value ?? '').filter((name) => INPUTS.includes(name));
  if (inputs.length > 0) {
    const message = `only Gemini fills in ${listWords(inputs.map(spell))}, so the model sees the bare placeholder`;
    reader.leave({ path: [...source.path, 'body'], impact: 'breaks', message, onlyElsewhere: true });
  }
  if (reader.name?.startsWith('_'))
    reader.warn('file-name', source.path, 'Gemini does not load a file whose name starts with _');
  for (const key of ['max_turns', 'timeout_mins']) source.leave(key, undefined, 'breaks');
  const names = isFields(servers) ? ` (${listWords(Object.keys(servers))})` : '';
  leaveSecret(source, reader, 'mcp_servers', `the servers that this file starts${names} stay behind`);
  leaveSecret(source, reader, 'auth', 'the way to sign in to a remote agent stays behind');
  return {
    name: reader.nameOrFileName(source.text('name')),
    description: source.text('description'),
    model: readModel(source),
    ...readPrompt(body && { ...body, value: restore(body.value) }),
    restrictions: readTools(source, reader),
    approvals: serverApprovals(servers),
    origin: { layout: { inputs }, passesThrough: () => !hasWrittenValues(servers, auth) },
  };
}

/** A remote agent has none. */
function readBody(source: Source): Text | undefined {
  if (!isRemote(Object.fromEntries(source.keys().map((key) => [key, source.peek(key)])))) {
    source.ignore('kind', 'only Gemini sorts agents into local and remote ones');
    return source.text('body');
  }
  for (const key of ['kind', 'agent_card_url', 'agent_card_json'])
    source.leave(key, 'this is a remote A2A agent, whose prompt and tools are not in the file', 'breaks');
  return source.leave('body', 'Gemini ignores the text of a remote agent', 'none');
}

function leaveSecret(source: Source, reader: Reader, key: string, message: string): void {
  const value = source.peek(key);
  source.skip(key);
  if (!isEmpty(value))
    reader.leave({
      path: [...source.path, key],
      value,
      message,
      impact: 'breaks',
      staysHome: true,
      isSecret: true,
    });
}

function readModel(source: Source): Text | undefined {
  if (isOwnAlias(String(source.peek('model'))))
    return source.leave('model', 'only Gemini knows which model this name stands for');
  const model = source.text('model');
  return model?.value === 'inherit' ? { ...model, impact: 'none' } : model;
}

/** Gemini refuses a text with commas, and a blank. Their author still meant a limit. */
function readTools(source: Source, reader: Reader): Agent['restrictions'] {
  const written = source.peek('tools');
  if (written === undefined) return [];
  const path = [...source.path, 'tools'];
  const listed = parseTools(written) ?? refuseFrontmatter(path, 'expected a list of tool names');
  source.skip('tools');
  if (listed.includes('*')) return readToolLists({ value: listed, path }, undefined, reader);
  const { added, excluded } = serverTools(source.peek('mcp_servers'));
  return readToolLists(
    { value: [...new Set([...listed, ...added])], path },
    excluded.length > 0 ? { value: excluded, path: [...source.path, 'mcp_servers'] } : undefined,
  );
}
