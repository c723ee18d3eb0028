import type { Job } from '../../convert/job.ts';
import type { Draft, Fields } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import { fold } from '../../model/sections.ts';
import type { Path } from '../../validators/index.ts';
import { writeName, writeSummary } from '../shared/identity.ts';
import { agentSlug } from '../shared/ids.ts';
import { refuseRestrictions } from '../shared/permissions.ts';
import { learningSections } from '../shared/prompt.ts';
import { writeInstructions } from '../shared/runnable.ts';
import { writeSkills } from '../shared/skill-folders.ts';
import { INSTRUCTIONS_FILE, LEARNINGS_FILE } from './instructions.ts';
import { type ClaudeLayout, PLUGIN_MANIFEST, type PluginManifest, SKILL_ROOTS } from './read.ts';
import { splitInstructions } from './split-instructions.ts';

export function writeClaude(agent: Agent, job: Job<ClaudeLayout>): Fields {
  refuseRestrictions(job, agent.tools, agent.deniedTools, agent.readOnly);
  const {
    manifest = PLUGIN_MANIFEST,
    file = INSTRUCTIONS_FILE,
    inclusions = [],
  } = job.context.base?.layout ?? {};
  const original = job.context.base?.agent.instructions?.value ?? '';
  const { text, files, inlined } = splitInstructions(
    writeInstructions(agent, job, [file]),
    original,
    inclusions,
  );
  for (const path of inlined) {
    job.change(
      { value: path, path: [path] },
      [file],
      undefined,
      `this file of the base no longer counts: what is left of its text is now in ${file}`,
    );
  }
  const learnings = learningSections(agent, job, [LEARNINGS_FILE]);
  for (const learning of agent.learnings)
    job.change(learning.text, [LEARNINGS_FILE], undefined, `folded into ${LEARNINGS_FILE}`);
  return {
    [file]: text || undefined,
    ...files,
    [LEARNINGS_FILE]: fold(files[LEARNINGS_FILE] ?? '', learnings) || undefined,
    ...writeSkills(agent.skills, job, SKILL_ROOTS[0], true),
    [manifest]: writeManifest(agent, job, manifest),
  };
}

/** A project has no place for a name or an author. This manifest keeps them, and lets the skills load as a plugin. */
function writeManifest(agent: Agent, job: Job<ClaudeLayout>, file: string): Draft<PluginManifest> {
  const at = (...keys: string[]): Path => [file, ...keys];
  const name = writeName(agent, job, at('displayName'));
  const slug = agentSlug(agent, name, job, at('name'));
  const author = job.carry(agent.author, at('author', 'name'));
  const keywords = agent.tags.map((tag) => job.carry(tag, at('keywords')));
  return {
    name: slug,
    displayName: name,
    description: writeSummary(agent, job, at('description')),
    version: job.carry(agent.version, at('version')),
    author: author === undefined ? undefined : { name: author },
    homepage: job.carry(agent.homepage, at('homepage')),
    keywords: keywords.length > 0 ? keywords : undefined,
    skills:
      agent.skills.length > 0 && !job.context.base
        ? job.derive(at('skills'), `./${SKILL_ROOTS[0]}`, 'says where the skills are')
        : undefined,
  };
}
