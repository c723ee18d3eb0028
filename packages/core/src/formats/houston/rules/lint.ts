import { readFrontmatter } from '../../../internal/frontmatter/index.ts';
import { collect } from '../../../internal/issues/findings.ts';
import { issueAt, quote, suggest } from '../../../internal/issues/index.ts';
import { AgentIR, type Finding, houstonLimits, type Issue, type Path } from '../../../validators/index.ts';
import { houstonCategories } from './categories.ts';
import { houstonErrors } from './errors.ts';

/** A frontmatter value as Houston reads text: a number counts, and any other type is absent. */
export function skillText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

function* checkCategory(category: string): Generator<Issue> {
  const slugs: string[] = houstonCategories.map(({ slug }) => slug);
  if (slugs.includes(category)) return;
  const near = suggest(category, slugs);
  const advice = near ? `did you mean ${quote(near)}?` : `it has ${slugs.join(', ')}`;
  yield issueAt(
    'unknown-category',
    ['identity', 'category'],
    `the store has no category ${quote(category)}; ${advice}`,
  );
}

export function checkFrontmatter(path: Path, body: string): Issue | undefined {
  const { status, data, repairs, problem } = readFrontmatter(body);
  const unreadable = (cause: string): Issue =>
    issueAt('unreadable-frontmatter', path, `Houston may hide or misread this skill: ${cause}`);
  if (status === 'missing')
    return issueAt('missing-frontmatter', path, 'the skill has no frontmatter, so Houston hides it');
  if (status === 'unreadable') return unreadable(`its frontmatter is unreadable (${problem})`);
  if (status === 'repaired')
    return unreadable(
      `strict YAML refuses or misreads ${quote(repairs.join(', '))}; put the value in quotes`,
    );
  if (!/^---\r?\n/.test(body))
    return unreadable('its first line must be --- alone, with no byte order mark, space or blank line');
  if (skillText(data.description)?.trim()) return undefined;
  return issueAt(
    'missing-description',
    path,
    'the frontmatter has no description, so the model is never offered this skill',
  );
}

function* checkLength(
  path: Path,
  text: string | undefined,
  { maxLength }: { maxLength: number },
): Generator<Issue> {
  if (text !== undefined && text.length > maxLength)
    yield issueAt(
      'utf16-length',
      path,
      `Houston may count an emoji as two characters, which makes ${text.length} against a limit of ${maxLength}`,
    );
}

function* doubts({ identity, instructions, skills = [], learnings = [] }: AgentIR): Generator<Issue> {
  yield* checkCategory(identity.category);
  for (const key of ['name', 'tagline', 'description'] as const)
    yield* checkLength(['identity', key], identity[key], houstonLimits.identity[key]);
  yield* checkLength(['instructions'], instructions, houstonLimits.instructions);
  for (const [index, { body }] of skills.entries()) {
    const issue = checkFrontmatter(['skills', index, 'body'], body);
    if (issue) yield issue;
    yield* checkLength(['skills', index, 'body'], body, houstonLimits.skills.items.body);
  }
  for (const [index, { text }] of learnings.entries())
    yield* checkLength(['learnings', index, 'text'], text, houstonLimits.learnings.items.text);
}

/** What Houston refuses (errors), or may ignore or misread (warnings). The spec's own issues are errors. */
export function lintHouston(document: unknown): Finding[] {
  const result = AgentIR.safeParse(document);
  if (!result.success) return collect('error', result.issues);
  return [...houstonErrors(result.output), ...collect('warning', doubts(result.output))];
}
