import { collect, repeats } from '../../internal/issues/findings.ts';
import { issueAt, quote } from '../../internal/issues/index.ts';
import { parseUrl } from '../../internal/text/index.ts';
import type { AgentIR, Finding, Issue, Path } from '../../validators/index.ts';
import { isHoustonDate, toHoustonDate } from './date.ts';
import { overlongTexts } from './length.ts';

export type HoustonErrorCode =
  'utf16-length' | 'invalid-url' | 'duplicate-slug' | 'duplicate-id' | 'date-not-utc' | 'more-issues';

function* checkUrl(path: Path, url: string | undefined): Generator<Issue<HoustonErrorCode>> {
  if (url !== undefined && !parseUrl(url))
    yield issueAt('invalid-url', path, `${quote(url)} has no valid host and port, so Houston refuses it`);
}

function* findErrors(agent: AgentIR): Generator<Issue<HoustonErrorCode>> {
  const { identity, skills = [], learnings = [] } = agent;
  yield* overlongTexts(agent);
  yield* checkUrl(['identity', 'icon', 'url'], identity.icon?.kind === 'url' ? identity.icon.url : undefined);
  yield* checkUrl(['identity', 'creator', 'url'], identity.creator.url);
  for (const { value, index, first } of repeats(skills.map((skill) => skill.slug)))
    yield issueAt(
      'duplicate-slug',
      ['skills', index, 'slug'],
      `${quote(value)} is also the slug of skills[${first}], and Houston refuses a repeat`,
    );
  for (const { value, index, first } of repeats(learnings.map((learning) => learning.id)))
    yield issueAt(
      'duplicate-id',
      ['learnings', index, 'id'],
      `${quote(value)} is also the id of learnings[${first}], and Houston refuses a repeat`,
    );
  for (const [index, { createdAt }] of learnings.entries()) {
    if (createdAt === undefined || isHoustonDate(createdAt)) continue;
    const utc = toHoustonDate(createdAt);
    yield issueAt(
      'date-not-utc',
      ['learnings', index, 'createdAt'],
      `Houston accepts only UTC with a capital T and Z, and no offset or leap second${utc ? `; write ${quote(utc)}` : ''}`,
    );
  }
}

/** What Houston refuses in an agent that passes the spec. It parses no YAML. */
export function houstonErrors(agent: AgentIR): Finding<HoustonErrorCode>[] {
  return collect('error', findErrors(agent));
}
