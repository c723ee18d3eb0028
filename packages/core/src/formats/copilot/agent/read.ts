import {
  findRestriction,
  isNo,
  parseTools,
  type Reader,
  type ReadResult,
  type Restriction,
  readPrompt,
  readToolLists,
  restrictionAt,
  type Source,
  type Sourced,
} from '../../../kit/index.ts';
import { grantsOf } from '../tools.ts';

export function readCopilotAgent(source: Source, reader: Reader): ReadResult {
  for (const key of ['mcp-servers', 'skills', 'handoffs']) source.leave(key, undefined, 'breaks');
  source.leave('strict-tools-list', undefined, 'none');
  if (Array.isArray(source.peek('model')))
    source.leave('model', 'only Copilot chooses from a list of models');
  if (source.peek('tools') === null) source.skip('tools');
  const tools = source.peek('tools') === null ? { value: [], path: ['tools'] } : source.list('tools');
  const name = reader.nameOrFileName(source.text('name'));
  const lists = readToolLists(tools, undefined, reader);
  return {
    name,
    description: source.text('description'),
    model: Array.isArray(source.peek('model')) ? undefined : source.text('model'),
    ...readPrompt(source.text('body')),
    restrictions: [...lists, ...readLimits(source, findRestriction(lists, 'tools')?.value.tools)],
  };
}

function readLimits(source: Source, tools: readonly string[] | undefined): Sourced<Restriction>[] {
  const take = (key: string, restriction: Restriction | false): Sourced<Restriction>[] => {
    const value = source.peek(key);
    if (value === undefined || value === null) return [];
    if (!restriction) return source.leave(key, 'it restricts nothing here', 'none') ?? [];
    source.skip(key);
    return restrictionAt({ value, path: [key] }, restriction);
  };
  const canDelegate = !tools || tools.some((name) => grantsOf(name)?.includes('delegate'));
  const [agents, github] = [source.peek('agents'), source.peek('github')];
  const limitsDelegation = canDelegate && !parseTools(agents)?.includes('*');
  const manual = [
    ...take(
      'disable-model-invocation',
      !isNo(source.peek('disable-model-invocation')) && { kind: 'manual-only' },
    ),
    ...take('infer', isNo(source.peek('infer')) && { kind: 'manual-only' }),
  ];
  return [
    ...manual,
    ...take(
      'agents',
      limitsDelegation && { kind: 'other', could: 'start any agent, not only those listed', setting: agents },
    ),
    ...take('github', { kind: 'other', could: 'do more on GitHub than its settings allow', setting: github }),
  ];
}
