import type { Reading } from '../../convert/mapping.ts';
import { type Frontmatter, readFrontmatter } from '../../internal/frontmatter/index.ts';
import { issueAt, quote } from '../../internal/issues/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import { createAgent, type Text } from '../../model/agent.ts';
import { describeRepair } from '../../model/skill-file.ts';
import { Source } from '../../model/source.ts';
import { type Path, type ReportEntry, ValidationError } from '../../validators/index.ts';
import { readToolLists } from '../shared/permissions.ts';
import { readPrompt } from '../shared/prompt.ts';
import { canonicalKey, isToolKey, parseTools, type SubagentFields } from './fields.ts';

export interface SubagentLayout extends Frontmatter {
  /** The file's text before any repair. */
  readonly original: string;
}

/** A subagent that is not understood is refused, since what was not understood may be a restriction. */
function refuse(path: Path, problem: string): never {
  throw new ValidationError([issueAt('frontmatter', path, problem)]);
}

export function readSubagent(document: unknown, fileName: string | undefined): Reading<SubagentLayout> {
  if (typeof document !== 'string') return refuse([], "expected a Markdown file's text");
  const frontmatter = readFrontmatter(document);
  if (frontmatter.problem) refuse([], `the frontmatter is unreadable: ${frontmatter.problem}`);
  const { fields, notes } = tidyFields(frontmatter);
  const source = new Source<SubagentFields>(fields);
  const named = source.text('name');
  const name: Text | undefined =
    named ?? (fileName ? { value: fileName.replace(/\.(md|markdown)$/i, ''), path: ['name'] } : undefined);
  if (!named && name)
    notes.push({ kind: 'changed', path: ['name'], message: "there is none, so the file's name was used" });
  const { routine: _, ...parts } = readPrompt(source.text('body'));
  const { notes: toolNotes, ...tools } = readToolLists(source.list('tools'), source.list('disallowedTools'));
  const agent = createAgent({
    name,
    description: source.text('description'),
    color: source.text('color'),
    model: source.text('model'),
    readOnly:
      String(source.peek('permissionMode')).toLowerCase() === 'plan'
        ? source.text('permissionMode')
        : undefined,
    ...parts,
    ...tools,
  });
  return {
    agent,
    notes: [...notes, ...toolNotes],
    extras: source.rest(),
    draft: () => fields,
    layout: { ...frontmatter, original: document },
  };
}

/** One spelling for each mapped key, one form for each tool list, and no space around a text. */
function tidyFields({ data, body, repairs }: Frontmatter): { fields: Fields; notes: ReportEntry[] } {
  const notes = repairs.map(
    (key): ReportEntry => ({
      kind: 'changed',
      path: [canonicalKey(key, data)],
      message: describeRepair([key]),
    }),
  );
  const fields = new Map<string, unknown>();
  for (const [written, value] of Object.entries(data)) {
    const key = written === 'body' ? 'body (frontmatter)' : canonicalKey(written, data);
    if (fields.has(key)) refuse([written], `${quote(key)} is given twice, in two spellings`);
    if (isToolKey(key)) {
      const tools =
        parseTools(value) ?? refuse([written], 'expected tool names, as a list or with commas between them');
      if (key === 'tools' && tools.length === 0 && !Array.isArray(value)) {
        notes.push({
          kind: 'changed',
          path: [key],
          message: 'it is blank, which was read as no tools rather than every tool',
        });
      }
      fields.set(key, tools);
    } else {
      const isText = typeof value === 'string' || (key === 'name' && typeof value === 'number');
      fields.set(key, isText ? String(value).trim() : value);
    }
  }
  return { fields: { ...Object.fromEntries(fields), body: body.replace(/^\n/, '') }, notes };
}
