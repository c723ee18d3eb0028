import { findCuts } from '../../internal/frontmatter/cuts.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { collect, lintWith, repeats } from '../../internal/issues/findings.ts';
import { houstonShape, issueAt, quote, suggest } from '../../internal/issues/index.ts';
import { lintKeys } from '../../internal/secrets/index.ts';
import type { AgentIR, Finding, Issue, Path, Skill, SpecCode } from '../../validators/index.ts';
import { appNameProblem, toAppName } from './app-name.ts';
import { houstonCategories } from './categories.ts';
import { type HoustonErrorCode, houstonErrors } from './errors.ts';
import { runtimeName, skillText } from './skill-text.ts';
import { houstonSpec } from './spec.ts';

/** The codes that Houston's `lint` gives. */
export type HoustonLintCode =
  | SpecCode
  | HoustonErrorCode
  | 'secret'
  | 'app-refuses-name'
  | 'unknown-category'
  | 'missing-frontmatter'
  | 'unreadable-frontmatter'
  | 'missing-description'
  | 'duplicate-skill-name';

function* checkCategory(category: string): Generator<Issue<HoustonLintCode>> {
  const slugs: string[] = houstonCategories.map(({ slug }) => slug);
  if (slugs.includes(category)) return;
  const near = suggest(category, slugs);
  const advice = near ? `did you mean ${quote(near)}?` : `it has ${slugs.join(', ')}`;
  yield issueAt(
    'unknown-category',
    ['identity', 'category'],
    `the store has no category ${quote(category)}; ${advice}`,
    { values: slugs, ...(near && { suggestion: near }) },
  );
}

export function checkFrontmatter(path: Path, body: string): Issue<HoustonLintCode> | undefined {
  const { status, data, repairs, problem } = readFrontmatter(body);
  const unreadable = (cause: string): Issue<HoustonLintCode> =>
    issueAt('unreadable-frontmatter', path, `Houston may hide or misread this skill: ${cause}`);
  if (status === 'missing')
    return issueAt('missing-frontmatter', path, 'the skill has no frontmatter, so Houston hides it');
  if (status === 'unreadable') return unreadable(`its frontmatter is unreadable (${problem})`);
  if (status === 'misplaced') return unreadable(`${problem}`);
  if (status === 'repaired')
    return unreadable(
      `strict YAML refuses or misreads ${quote(repairs.join(', '))}; put the value in quotes`,
    );
  if (!/^---\r?\n/.test(body))
    return unreadable('its first line must be --- alone, with no byte order mark, space or blank line');
  const [cut] = findCuts(body);
  if (cut) return issueAt('unreadable-frontmatter', path, cut.problem);
  if (skillText(data.description)?.trim()) return undefined;
  return issueAt(
    'missing-description',
    path,
    'the frontmatter has no description, so the model is never offered this skill',
  );
}

function* checkName(name: string): Generator<Issue<HoustonLintCode>> {
  const problem = appNameProblem(name);
  if (problem)
    yield issueAt(
      'app-refuses-name',
      ['identity', 'name'],
      `Houston's app refuses this name on import, because ${problem}; use ${quote(toAppName(name))}`,
      { suggestion: toAppName(name) },
    );
}

function* checkSkills(skills: readonly Skill[]): Generator<Issue<HoustonLintCode>> {
  for (const [index, { body }] of skills.entries()) {
    const issue = checkFrontmatter(['skills', index, 'body'], body);
    if (issue) yield issue;
  }
  for (const { value, index, first } of repeats(skills.map(runtimeName))) {
    // A repeated slug is an error already.
    if (skills[index]?.slug === skills[first]?.slug) continue;
    yield issueAt(
      'duplicate-skill-name',
      ['skills', index, 'body'],
      `${quote(value)} is also the name of skills[${first}], and Houston loads only one of the two`,
    );
  }
}

function* findWarnings({ identity, skills = [] }: AgentIR): Generator<Issue<HoustonLintCode>> {
  yield* checkName(identity.name);
  yield* checkCategory(identity.category);
  yield* checkSkills(skills);
}

/** What Houston refuses (errors), or may ignore or misread (warnings). The spec's own issues are errors. */
export function lintHouston(document: unknown): Finding<HoustonLintCode>[] {
  const rules = (agent: AgentIR): Finding<HoustonLintCode>[] => [
    ...houstonErrors(agent),
    ...lintKeys(agent, true),
    ...collect('warning', findWarnings(agent)),
  ];
  return lintWith(houstonSpec, houstonShape, rules, document);
}
