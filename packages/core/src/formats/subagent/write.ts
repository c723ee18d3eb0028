import type { Job, JobContext } from '../../convert/job.ts';
import { updateFrontmatter, writeFrontmatter } from '../../internal/frontmatter/index.ts';
import { slugFor } from '../../internal/text/index.ts';
import { type Draft, equal, type Fields, keysOf } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import { deriveDescription, writeSummary } from '../shared/identity.ts';
import { keptToolLists, writeToolLists } from '../shared/permissions.ts';
import { writePrompt } from '../shared/prompt.ts';
import { canonicalKey, isColor, isModelAlias, isToolKey, printTools, type SubagentFields } from './fields.ts';
import type { SubagentLayout } from './read.ts';

/** Even with every character escaped, the frontmatter stays within what we read back. */
const DESCRIPTION_LIMIT = { maxLength: 10_000 };

export function writeSubagent(agent: Agent, job: Job): Draft<SubagentFields> {
  const { name, slug, model, color, readOnly } = agent;
  const id = name
    ? job.change(
        name,
        ['name'],
        slugFor(name.value, 'agent'),
        'respelt in lower case with hyphens, as Claude Code needs',
      )
    : job.missing(['name'], 'the agent has no name');
  if (slug?.value === id) job.carry(slug, ['name']);
  const runsOnClaude = model && (isModelAlias(model.value) || /claude/i.test(model.value));
  return {
    name: id,
    description:
      writeSummary(agent, job, ['description'], DESCRIPTION_LIMIT) ??
      deriveDescription(agent, job, ['description'], DESCRIPTION_LIMIT),
    ...(keptToolLists(agent, job) ?? writeToolLists(agent, job)),
    model: runsOnClaude
      ? job.carry(model, ['model'])
      : job.drop(model, "Claude Code runs only Claude's models"),
    permissionMode:
      readOnly && job.change(readOnly, ['permissionMode'], 'plan', 'became the permission mode "plan"'),
    color:
      color && isColor(color.value)
        ? job.carry(color, ['color'])
        : job.drop(color, "it is none of Claude Code's eight colours"),
    body: writePrompt(agent, job, ['body']),
  };
}

/** With a base, only the keys that changed are written anew. */
export function renderSubagent(draft: Fields, { base, options }: JobContext<SubagentLayout>): string {
  const before = base?.draft?.() ?? {};
  if (base?.layout && options.base !== undefined && equal(draft, before)) return base.layout.original;
  const data = base?.layout?.data ?? {};
  const spellings = new Map(Object.keys(data).map((key) => [canonicalKey(key, data), key]));
  const changes = Object.fromEntries(
    keysOf(draft, before)
      .filter((key) => key !== 'body' && !equal(draft[key], before[key]))
      .map((key) => {
        const value = draft[key];
        return [
          spellings.get(key) ?? key,
          isToolKey(key) && Array.isArray(value) ? printTools(value) : value,
        ];
      }),
  );
  const body = draft.body ? `\n${draft.body}` : '';
  if (!base?.layout) return writeFrontmatter(changes, body);
  const { text, body: oldBody } = base.layout;
  const updated = updateFrontmatter(text, changes);
  return draft.body === before.body ? updated : updated.slice(0, updated.length - oldBody.length) + body;
}
