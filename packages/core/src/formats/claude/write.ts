import type { FileMap } from '../../internal/files/index.ts';
import type { Draft, Fields } from '../../internal/values/index.ts';
import {
  type Agent,
  type AgentSkill,
  type Writer,
  withPlaced,
  writeDescription,
  writeName,
  writePartFiles,
  writeSkillFolders,
  writeSlug,
} from '../../kit/index.ts';
import type { Path } from '../../validators/index.ts';
import { writeMemory } from './instructions.ts';
import {
  type ClaudeLayout,
  type FolderKind,
  MANIFEST,
  type PluginManifest,
  PROJECT_SKILLS,
} from './layout.ts';
import { writeSettings } from './write-settings.ts';

type Out = Writer<ClaudeLayout>;

const kindFor = ({ base, variant }: Out): FolderKind =>
  base?.layout?.kind ?? (variant === 'plugin' ? 'plugin' : 'project');

export function writeClaude(agent: Agent, out: Out): Fields {
  const { manifest = MANIFEST, memory } = out.base?.layout ?? {};
  const kind = kindFor(out);
  const isFile = (part: AgentSkill): boolean => part.kind === 'command' || part.kind === 'subagent';
  const skills = agent.skills.filter((part) => !isFile(part));
  const files: FileMap = writeSkillFolders(skills, out, kind === 'plugin' ? 'skills' : PROJECT_SKILLS, true);
  Object.assign(files, writePartFiles(agent.skills.filter(isFile), out, kind === 'plugin' ? '' : '.claude'));
  const draft = {
    ...(kind === 'plugin' ? leaveInstructions(agent, out) : writeMemory(agent, out, memory)),
    ...files,
    // A manifest would make a plugin of a lone skill.
    [manifest]:
      kind === 'skill'
        ? leaveIdentity(agent, out)
        : out.beside ||
            (!agent.name &&
              !out.supply &&
              !out.base &&
              out.source.container === 'folder' &&
              out.source !== out.target)
          ? undefined
          : writeManifest(agent, out, manifest, skills.length > 0),
  };
  return withPlaced(draft, writeSettings(agent, out, kind));
}

function leaveInstructions({ instructions, learnings, rules }: Agent, out: Out): Fields {
  const why = 'the base is a plugin, and Claude Code loads no instructions from one';
  out.drop(instructions, why);
  for (const item of [...learnings, ...rules]) out.dropItem(item, why, { impact: 'breaks' });
  return {};
}

function leaveIdentity({ name, description }: Agent, out: Out): undefined {
  for (const field of [name, description])
    out.drop(field, "the base is a lone skill; edit the skill's own frontmatter");
}

/** A project has no place for a name or an author. This manifest keeps them, and lets the skills load as a plugin. */
function writeManifest(agent: Agent, out: Out, file: string, hasSkills: boolean): Draft<PluginManifest> {
  const at = (...keys: string[]): Path => [file, ...keys];
  const name = writeName(agent, out, at('displayName'));
  const author = out.carry(agent.author, at('author', 'name'));
  const keywords = agent.tags.map((tag) => out.carry(tag, at('keywords')));
  // By this key, a project that has a manifest is told from a plugin.
  const isNew = kindFor(out) === 'project' && (!out.base || out.base.missingManifest !== undefined);
  return {
    name: writeSlug(agent, name, out, at('name')),
    displayName: name,
    description: writeDescription(agent, out, at('description')),
    version: out.carry(agent.version, at('version')),
    author: author === undefined ? undefined : { name: author },
    homepage: out.carry(agent.homepage, at('homepage')),
    keywords: keywords.length > 0 ? keywords : undefined,
    skills:
      isNew && (hasSkills || out.base)
        ? out.derive(at('skills'), `./${PROJECT_SKILLS}`, 'says where the skills are')
        : undefined,
  };
}
