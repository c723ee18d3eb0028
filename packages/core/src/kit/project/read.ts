import type { Tree } from '../../internal/files/tree.ts';
import type { Text } from '../../model/sourced.ts';
import type { ReadResult } from '../format.ts';
import { readPrompt } from '../instructions/prompt.ts';
import { readInstructionFiles } from '../instructions/read.ts';
import type { Reader } from '../reader.ts';
import { withFilesRun } from '../running/files.ts';
import type { OpenProject, ProjectApp, ProjectLayout } from './app.ts';
import { readProjectHooks } from './hooks.ts';
import { readProjectParts } from './read-parts.ts';
import { readServers } from './servers.ts';
import { leaveSettings, openSettings } from './settings.ts';

/** The instructions of the files, and then those that the settings hold. */
function withTextsOfSettings(
  text: Text | undefined,
  { settings }: OpenProject,
  key: string | undefined,
): Text | undefined {
  const [more] = key
    ? settings.flatMap(({ source, staysHome }) => (!staysHome && source.text(key)) || [])
    : [];
  if (!more) return text;
  const pieces = [
    ...(text?.pieces ?? []),
    { file: String(more.path[0]), written: [], shown: more.value.split('\n') },
  ];
  if (!text) return { ...more, pieces };
  const parts = [...(text.parts ?? []), { ...more, change: 'joined to the instructions' }];
  return { ...text, value: `${text.value}\n${more.value}`, parts, pieces };
}

export function readProject(
  app: ProjectApp,
  tree: Tree,
  reader: Reader,
  isPackage: boolean,
): ReadResult<ProjectLayout> {
  const project = { tree, reader, settings: openSettings(tree, app.settings) };
  const files = app.instructions.files?.(project) ?? app.loads.instructions(tree);
  const { instructions, rules, layout } = readInstructionFiles(tree, reader, files, app.instructions);
  const prompt = readPrompt(withTextsOfSettings(instructions, project, app.instructions.key));
  const skills = readProjectParts(project, app, isPackage);
  const { servers, ...ofServers } = readServers(project, app.servers);
  const { hooks = [], restrictions: unreadHooks = [] } = app.hooks
    ? readProjectHooks(project, app.hooks)
    : {};
  const limits = app.readLimits?.(project, skills);
  // A file of limits goes with a copy of the project, and any other app must hold them in its own way.
  for (const { path, staysHome } of limits?.restrictions ?? [])
    for (const file of path.length === 1 && !staysHome
      ? [tree.find(String(path[0])), ...tree.walk(String(path[0]))]
      : [])
      if (file?.kind === 'file') tree.use(file.path);
  const running = withFilesRun(tree, { servers, hooks }, { shelf: app.shelf, isPlugin: false }, reader);
  return {
    name: reader.name ? { value: reader.name, path: [], derived: true } : undefined,
    ...prompt,
    rules,
    skills: [...prompt.skills, ...skills],
    ...running,
    restrictions: [
      ...(limits?.restrictions ?? []),
      ...ofServers.restrictions,
      ...unreadHooks,
      ...leaveSettings(project, app),
    ],
    approvals: [...(limits?.approvals ?? []), ...ofServers.approvals],
    origin: {
      layout: { instructions: layout, settings: project.settings, isPackage },
      ...(isPackage && { extent: 'package', isProjectToo: true }),
      isBare: !prompt.instructions && files.length === 0,
      settings: Object.fromEntries(project.settings.map(({ file, fields }) => [file, fields])),
      passesThrough: () => true,
    },
  };
}
