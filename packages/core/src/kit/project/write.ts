import type { Fields } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import { writePrompt } from '../instructions/prompt.ts';
import { writeInstructionFiles } from '../instructions/write.ts';
import { writeRunning } from '../running/write.ts';
import type { Placed, ProjectApp, ProjectWriter } from './app.ts';
import { writeProjectHooks } from './hooks.ts';
import { asFiles, withPlaced } from './placed.ts';
import { writeServer } from './servers.ts';
import { settingsFileFor } from './settings.ts';
import { writeProjectParts } from './write-parts.ts';

function writeTexts(agent: Agent, { instructions: usual }: ProjectApp, out: ProjectWriter): Placed[] {
  const places = out.base?.layout?.instructions ?? usual;
  if (out.beside) {
    const text = writePrompt({ ...agent, skills: [] }, out, [places.file]);
    const { files } = writeInstructionFiles(
      { ...agent, instructions: undefined, learnings: [] },
      out,
      places,
    );
    return [...asFiles(files), ...(text ? usual.apart(text, out, agent) : [])];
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
  return withPlaced(files, [
    ...texts,
    ...(app.writeLimits?.(agent, out) ?? []),
    ...parts,
    ...servers.flatMap(([home, group]) =>
      group.flatMap((field) => writeServer(field, home, app.servers, out)),
    ),
    ...hooks.flatMap(([home, group]) => (app.hooks ? writeProjectHooks(group, home, app.hooks, out) : [])),
  ]);
}
