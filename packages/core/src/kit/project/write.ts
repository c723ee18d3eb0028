import { type Fields, withValueAt } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import { writePrompt } from '../instructions/prompt.ts';
import { writeInstructionFiles } from '../instructions/write.ts';
import { writeRunning } from '../running/write.ts';
import type { Placed, ProjectApp, ProjectWriter } from './app.ts';
import { writeProjectHooks } from './hooks.ts';
import { writeServer } from './servers.ts';
import { settingsFileFor } from './settings.ts';
import { writeProjectParts } from './write-parts.ts';

const asFiles = (files: Fields): Placed[] =>
  Object.entries(files).map(([name, content]) => [[name], content]);

/** A folder with each value in its place. */
export function withPlaced(files: Fields, placed: readonly Placed[]): Fields {
  const draft = new Map(Object.entries(files));
  for (const [[file, ...keys], value] of placed)
    draft.set(String(file), withValueAt(draft.get(String(file)), keys, value));
  return Object.fromEntries(draft);
}

function writeTexts(agent: Agent, { instructions: usual }: ProjectApp, out: ProjectWriter): Placed[] {
  const places = out.base?.layout?.instructions ?? usual;
  if (out.beside) {
    const text = writePrompt({ ...agent, skills: [] }, out, [places.file]);
    const { files } = writeInstructionFiles(
      { ...agent, instructions: undefined, learnings: [] },
      out,
      places,
    );
    return [...asFiles(files), ...(text ? usual.apart(text, out) : [])];
  }
  const { files } = writeInstructionFiles(agent, out, places);
  const message = usual.problem?.(String(files[places.file] ?? ''));
  if (message) out.note({ kind: 'changed', impact: 'breaks', path: [], message });
  return asFiles(files);
}

export function writeProject(app: ProjectApp, agent: Agent, out: ProjectWriter): Fields {
  const texts = writeTexts(agent, app, out);
  const parts = writeProjectParts(agent, app, out);
  const { hooks, servers, files } = writeRunning(agent, out, {
    hooks: [app.hooks?.file ?? '', 'hooks'],
    servers: [settingsFileFor(app.servers.files, out), app.servers.keys[0]],
    kind: 'project',
  });
  return withPlaced({ ...files, ...parts.files }, [
    ...texts,
    ...(app.writeLimits?.(agent, out) ?? []),
    ...parts.settings,
    ...servers.flatMap(([home, group]) =>
      group.flatMap((field) => writeServer(field, home, app.servers, out)),
    ),
    ...hooks.flatMap(([home, group]) => (app.hooks ? writeProjectHooks(group, home, app.hooks, out) : [])),
  ]);
}
