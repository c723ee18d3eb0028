import type { Job } from '../../convert/job.ts';
import { isUri, quote } from '../../internal/issues/index.ts';
import { fits, shorten, slugify } from '../../internal/text/index.ts';
import type { Draft } from '../../internal/values/index.ts';
import type { Agent, Text } from '../../model/agent.ts';
import {
  type AgentIR,
  houstonLimits,
  type Identity,
  type Learning,
  type Path,
  type Skill,
} from '../../validators/index.ts';
import { deriveDescription, writeName } from '../shared/identity.ts';
import { agentSlug, assignIds, isSlug, skillSlugs } from '../shared/ids.ts';
import { refuseRestrictions } from '../shared/permissions.ts';
import { writeInstructions, writeSkillText } from '../shared/runnable.ts';
import { houstonDefaults, toHoustonDate } from './rules/index.ts';

export function writeHouston(agent: Agent, job: Job): Draft<AgentIR> {
  refuseRestrictions(job, agent.tools, agent.deniedTools, agent.readOnly);
  for (const routine of agent.routines) job.drop(routine, 'only a Houston folder or package holds routines');
  const identity = writeIdentity(agent, job);
  const instructions = writeInstructions(agent, job, ['instructions']);
  job.demandRoom(
    agent.instructions ?? { value: instructions, path: [] },
    ['instructions'],
    instructions,
    houstonLimits.instructions,
  );
  return {
    irVersion: houstonDefaults.irVersion,
    identity,
    instructions,
    skills: writeSkills(agent, job),
    learnings: writeLearnings(agent, job),
    integrations: writeLabels(agent.integrations, job, ['integrations'], houstonLimits.integrations, (name) =>
      name.trim().toUpperCase(),
    ),
    provenance:
      job.carry(agent.provenance, ['provenance']) ??
      job.derive(
        ['provenance'],
        { createdVia: houstonDefaults.createdVia, exporter: 'agentfmt' },
        "says that agentfmt made it, not Houston's app",
      ),
  };
}

function writeIdentity(agent: Agent, job: Job): Draft<Identity> {
  const limits = houstonLimits.identity;
  const at = (...keys: string[]): Path => ['identity', ...keys];
  const name = writeName(agent, job, at('name'), limits.name);
  const { icon, color, homepage } = agent;
  const noUrl = 'Houston takes only a plain https URL';
  return {
    slug: agentSlug(agent, name ?? job.suppliedText(...at('name')), job, at('slug')),
    name,
    tagline: job.shorten(agent.tagline, at('tagline'), limits.tagline, 'codePoints'),
    description:
      job.shorten(agent.description, at('description'), limits.description, 'codePoints') ??
      deriveDescription(agent, job, at('description'), limits.description),
    icon:
      icon?.value.kind === 'url' && !isHttps(icon.value.url)
        ? job.drop(icon, noUrl)
        : job.carry(icon, at('icon')),
    color:
      color && fits(color.value, limits.color.maxLength, 'codePoints')
        ? job.carry(color, at('color'))
        : job.drop(color, 'it is too long for a colour'),
    category:
      job.carry(agent.category, at('category')) ??
      job.derive(
        at('category'),
        houstonDefaults.category,
        `set to "${houstonDefaults.category}", since the source names none of the store's categories`,
      ),
    tags: writeLabels(agent.tags, job, at('tags'), limits.tags, (tag) => (isSlug(tag) ? tag : slugify(tag))),
    creator: {
      displayName:
        job.shorten(agent.author, at('creator', 'displayName'), limits.creator.displayName, 'codePoints') ??
        job.derive(
          at('creator', 'displayName'),
          houstonDefaults.displayName,
          `set to "${houstonDefaults.displayName}", since the source names no author`,
        ),
      url:
        homepage && isHttps(homepage.value)
          ? job.carry(homepage, at('creator', 'url'))
          : job.drop(homepage, noUrl),
    },
  };
}

function isHttps(url: string): boolean {
  const { maxLength, pattern } = houstonLimits.identity.creator.url;
  return url.length <= maxLength && pattern.test(url) && isUri(url) && URL.canParse(url);
}

/** Tags or integrations: respelt, each once, and as many as fit. */
function writeLabels(
  labels: readonly Text[],
  job: Job,
  target: Path,
  { maxItems, items }: { readonly maxItems: number; readonly items: { readonly pattern: RegExp } },
  respell: (label: string) => string,
): string[] {
  const written = new Set<string>();
  for (const label of labels) {
    const value = respell(label.value);
    if (!items.pattern.test(value))
      job.drop(label, `Houston takes only ${target.at(-1)} that match ${items.pattern.source}`);
    else if (written.has(value)) job.drop(label, 'it repeats an earlier one');
    else if (written.size === maxItems)
      job.drop(label, `${job.context.label} takes ${maxItems} ${target.at(-1)}`);
    else written.add(job.change(label, target, value, `respelt as Houston spells ${target.at(-1)}`));
  }
  return [...written];
}

function demandCount(
  items: readonly { readonly path: Path }[],
  job: Job,
  list: 'skills' | 'learnings',
): void {
  const { maxItems } = houstonLimits[list];
  const surplus = items[maxItems];
  if (!surplus) return;
  const problem = `there are ${items.length} ${list}, and ${job.context.label} takes ${maxItems}; none is ever left out`;
  job.refuse('too-large', surplus.path, problem, { target: [list] });
}

function writeSkills({ skills }: Agent, job: Job): Skill[] {
  demandCount(skills, job, 'skills');
  return skillSlugs(skills, job, ['skills']).map(([skill, slug], index) => {
    const target = ['skills', index, 'body'];
    const body = writeSkillText(skill, slug, job, target);
    job.demandRoom(
      skill.text ?? { value: body, path: skill.path },
      target,
      body,
      houstonLimits.skills.items.body,
    );
    return { slug, body };
  });
}

function writeLearnings({ learnings }: Agent, job: Job): Draft<Learning>[] {
  demandCount(learnings, job, 'learnings');
  const limits = houstonLimits.learnings.items;
  const { maxLength } = limits.id;
  const rule = { respell: (id: string): string => shorten(id, maxLength, 'codePoints'), maxLength };
  return assignIds(learnings, job, ['learnings'], rule).map(([{ text, createdAt }, id], index) => {
    const at = (key: keyof Learning): Path => ['learnings', index, key];
    job.demandRoom(text, at('text'), text.value, limits.text);
    const date = createdAt && toHoustonDate(createdAt.value);
    return {
      id,
      text: job.carry(text, at('text')),
      createdAt: date
        ? job.change(
            createdAt,
            at('createdAt'),
            date,
            `${quote(createdAt.value)}: written in UTC, the one form that Houston takes`,
          )
        : job.drop(createdAt, 'it is no date with a time zone'),
    };
  });
}
