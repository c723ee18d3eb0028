import { holdsMarkdown, type Tree } from '../../internal/files/index.ts';
import { collect, issueAt } from '../../internal/issues/index.ts';
import type { Agent } from '../../model/agent.ts';
import { SKILL_FILE } from '../../model/skills/skill-file.ts';
import { ValidationError } from '../../validators/index.ts';
import { looseShape } from '../fields/shape.ts';
import { defineFormat, type FormatDefinition, type LintFinding } from '../format.ts';
import { importGrants, skillGrants } from '../grants.ts';
import { fixParts } from '../lint/fix-frontmatter.ts';
import { lintAgentSkills } from '../lint/skills.ts';
import { Reader } from '../reader.ts';
import type { Grant, PartKind } from '../role.ts';
import { skillFolders } from '../skills/read.ts';
import { hasRootParts } from '../skills/read-parts.ts';
import type { ProjectApp, ProjectLayout } from './app.ts';
import { packageOf } from './package.ts';
import { readProject } from './read.ts';
import { sharePart, stemIn } from './read-parts.ts';
import { shareSettings } from './settings.ts';
import { PART_RESTRICTIONS } from './translate-part.ts';
import { writeProject } from './write.ts';

/** A folder with any of these is Claude Code's or Houston's, whatever else it has. */
const OTHERS = ['.claude-plugin', '.houston', 'houston.json'];

/** So is a project with any of these. */
const CLAUDES = [SKILL_FILE].concat(
  ['CLAUDE.md', 'settings.json', 'skills', 'commands', 'agents', 'rules'].map((name) => `.claude/${name}`),
);

/** A CLAUDE.md decides too, unless it only stands for the instructions of a tool that has parts of its own. */
function hasOwnClaudeFile(tree: Tree, { loads, parts, skills }: ProjectApp): boolean {
  const file = tree.file('CLAUDE.md');
  if (!file) return false;
  const text = tree.peekText(file)?.trim();
  const isStandIn = loads
    .instructions(tree)
    .some((own) => own !== file && [`@${own}`, `@./${own}`, tree.peekText(own)?.trim()].includes(text));
  return (
    !isStandIn ||
    ![skills, ...parts].some(({ folders }) =>
      folders.some((folder) => !folder.startsWith('.agents') && tree.find(folder)),
    )
  );
}

const hasCommands = (tree: Tree, { parts }: ProjectApp): boolean =>
  parts.some(
    ({ kind, folders }) => kind === 'command' && folders.some((folder) => tree.list(folder).length > 0),
  );

/** With only subagents and settings, a folder stands for those agents, and is none itself. */
function isOneAgent(tree: Tree, app: ProjectApp): boolean {
  const { loads, skills, instructions } = app;
  return (
    loads.instructions(tree).length > 0 ||
    skills.folders.some((folder) => skillFolders(tree, folder).length > 0) ||
    hasCommands(tree, app) ||
    (instructions.rulesFolder !== undefined && holdsMarkdown(tree, instructions.rulesFolder))
  );
}

const isMarked = (tree: Tree, { marks }: ProjectApp): boolean => marks.some((mark) => tree.find(mark));

function kindsHeld({ instructions, parts, hooks }: ProjectApp): PartKind[] {
  const kinds: (PartKind | false)[] = [
    instructions.rulesFolder !== undefined && 'rules',
    parts.some(({ kind }) => kind === 'command') ? 'commands' : 'subagents',
    'servers',
    hooks !== undefined && 'hooks',
  ];
  return kinds.filter((kind) => kind !== false);
}

function grantsIn(app: ProjectApp, agent: Agent): Grant[] {
  const texts = [agent.instructions, ...[...agent.learnings, ...agent.rules].map(({ text }) => text)];
  return [
    ...(app.loads.followsImports ? texts.flatMap((text) => importGrants(text, '')) : []),
    ...agent.skills.flatMap((skill) =>
      skill.kind === 'subagent' ? [] : skillGrants(skill, { runsCode: false }),
    ),
    ...(app.grants?.(agent) ?? []),
  ];
}

const skillsOf = ({ skills = [] }: Partial<Agent>): Agent['skills'] =>
  skills.filter(({ kind }) => kind === 'skill');

/** Each subagent's file is held to its own format. */
function lintSubagents({ parts }: ProjectApp, { skills = [] }: Partial<Agent>): LintFinding[] {
  return skills.flatMap(({ homes: [file] = [], text }) => {
    const place = parts.find((one) => stemIn(one, file ?? '') !== undefined);
    if (!file || place?.kind !== 'subagent' || typeof text?.written !== 'string') return [];
    const { checks, file: syntax, read } = place.format;
    const reader = new Reader(file);
    const fields = syntax?.parse?.(text.written, reader) ?? {};
    return [
      ...collect('error', checks?.errors?.(fields) ?? []),
      ...(checks?.lint?.(text.written, () => read(reader.source(fields), reader)) ?? []),
    ].map(({ code, path, problem, severity }) => ({ ...issueAt(code, [file, ...path], problem), severity }));
  });
}

/**
 * The format of a coding tool's whole project, from tables of where it keeps each kind of part and how it spells it.
 */
export function projectFormat<const Id extends string>(
  app: ProjectApp<Id>,
): FormatDefinition<Id, 'folder', object, { supply: Record<string, never> }, ProjectLayout> {
  const { id, label, tools, marks, shelf, loads, asksFirst } = app;
  const packaged = app.asPackage ? packageOf(app) : app;
  const isPackage = (tree: Tree): boolean => app.asPackage?.isOne(tree) ?? false;
  const appFor = (tree: Tree): ProjectApp => (isPackage(tree) ? packaged : app);
  return defineFormat({
    id,
    label,
    tools,
    container: 'folder',
    role: {
      kind: 'runnable',
      offers: {
        app: id,
        servers: 'any',
        skillsAt: app.skills.folders[0] ?? '',
        filesAt: `${shelf}/files`,
        ...app.offers,
      },
      expresses: [...(app.hooks ? (['hooks'] as const) : []), ...(app.expresses ?? [])],
      skillsExpress: PART_RESTRICTIONS,
      holds: kindsHeld(app),
      translatesParts: true,
      ...(asksFirst && { asksFirst }),
      ...(!app.skills.isManual && { hasManualCommands: true }),
      loads,
      grants: (agent) => grantsIn(app, agent),
      share: (_, fields) => shareSettings(app, fields),
      shareText: (path, text) => sharePart(packaged, path, text),
    },
    detect(tree) {
      if (!isMarked(tree, app) || OTHERS.some((path) => tree.find(path))) return undefined;
      const own = appFor(tree);
      // A lone skill may bring a manifest, only so that this tool can install it.
      const isClaudes =
        own === app
          ? CLAUDES.some((path) => tree.find(path)) || hasRootParts(tree) || hasOwnClaudeFile(tree, app)
          : tree.file(SKILL_FILE) && !hasCommands(tree, own);
      if (isClaudes) return undefined;
      return isOneAgent(tree, own) ? 'certain' : 'possible';
    },
    read: (tree, reader) => readProject(appFor(tree), tree, reader, isPackage(tree)),
    write: (agent, out) => writeProject(out.base?.layout?.isPackage ? packaged : app, agent, out),
    ...(app.settings.syntax && { file: app.settings.syntax }),
    ...(app.limits && { project: { limits: app.limits } }),
    supply: { shape: looseShape(''), isClosed: true },
    checks: {
      accept(tree) {
        const problem = `the folder holds no agent: it has none of ${[...new Set([loads.file, ...marks])].join(', ')}`;
        if (
          !isMarked(tree, app) &&
          !isOneAgent(tree, app) &&
          !app.servers.files.some((file) => tree.find(file))
        )
          throw new ValidationError([issueAt('no-agent', [], problem)]);
      },
      lint(tree, read) {
        const agent = read();
        const main = tree.file(app.instructions.file);
        const problem = main && app.instructions.problem?.(tree.text(main));
        return [
          ...collect('warning', problem ? [issueAt('too-long', [main], problem)] : []),
          ...lintAgentSkills(tree, skillsOf(agent)),
          ...lintSubagents(appFor(tree), agent),
        ];
      },
      fix: (tree, read) => fixParts(tree, skillsOf(read())),
    },
  });
}
