import { basename, join, resolve } from 'node:path';
import type { AgentData, Member } from '@agentfmt/core';
import { slugify } from '@agentfmt/core/internal/text';
import { currentConverter, inProjects } from '@agentfmt/core/node';
import { diskPathOf, type Input, loadInput, STDIN } from './inputs.ts';

/** One agent that the command line names, by itself or as one of a collection. */
export interface Source {
  /** For messages. A finding's `file` starts from here. */
  readonly label: string;
  /** The path by which its output is named. For one of a collection, there may be nothing there. */
  readonly place: string;
  /** The file or folder that holds it. Absent for standard input. */
  readonly disk: string | undefined;
  /** Where it is only a part of what `load` gives: that part. */
  readonly part?: AgentData;
  /** Throws where it could not be read. */
  load(): Input;
}

export interface Sources {
  readonly sources: readonly Source[];
  /** The agents that a marketplace only points at. */
  readonly elsewhere: readonly { readonly input: string; readonly name: string; readonly problem: string }[];
  readonly isBatch: boolean;
}

/** The agents at some paths, each once. A marketplace, or a folder or zip of agents, stands for those in it. */
export async function findSources(paths: readonly string[]): Promise<Sources> {
  const found: Sources[] = [];
  const projects = inProjects();
  for (const path of new Set(paths)) found.push(await sourcesAt(path, projects));
  const sources = new Map(found.flatMap(({ sources }) => sources).map((source) => [source.label, source]));
  return {
    sources: [...sources.values()],
    elsewhere: found.flatMap(({ elsewhere }) => elsewhere),
    isBatch: paths.length > 1 || found.some(({ isBatch }) => isBatch),
  };
}

type Projects = ReturnType<typeof inProjects>;

async function sourcesAt(path: string, projects: Projects): Promise<Sources> {
  const disk = path === STDIN ? undefined : diskPathOf(path);
  const alone = (load: () => Input): Sources => ({
    sources: [{ label: path, place: disk ?? 'stdin', disk, load }],
    elsewhere: [],
    isBatch: false,
  });
  try {
    const input = await loadInput(path);
    const members = membersOf(input);
    // Where none of them is here, reading it as one agent gives the reason.
    if (members.every((member) => member.input === undefined))
      return alone(withProject(input, disk, projects));
    const counts = new Map<string, number>();
    for (const member of members) counts.set(member.path, (counts.get(member.path) ?? 0) + 1);
    // Where the input is an app's own folder, such as `.claude/agents`, the project's settings lie outside it.
    const isLoose = (inside: string): boolean =>
      !(input.content instanceof Uint8Array) && inside !== '' && !inside.startsWith('.');
    const sources = members.flatMap(({ path: inside, name, input: content }): Source | [] => {
      if (content === undefined) return [];
      const own = join(disk ?? 'stdin', inside);
      const isShared = inside === '' || counts.get(inside) !== 1;
      return {
        label: isShared ? `${own} (${name})` : own,
        place: isShared ? join(own, slugify(name) || 'agent') : own,
        disk: disk && (input.content instanceof Uint8Array ? disk : own),
        load: withProject(
          { content, name: name || basename(own), path: resolve(own) },
          isLoose(inside) ? own : undefined,
          projects,
        ),
      };
    });
    const elsewhere = members.flatMap(({ name, input: content, problem = '' }) =>
      content === undefined ? { input: path, name, problem } : [],
    );
    return { sources, elsewhere, isBatch: true };
  } catch (error) {
    return alone(() => {
      throw error;
    });
  }
}

/** An agent's file is bound by the limits of the project that it lies in. */
function withProject(input: Input, file: string | undefined, projects: Projects): () => Input {
  if (file === undefined || !(input.content instanceof Uint8Array)) return () => input;
  const bound = projects(file, input.content);
  return () => ({ ...input, content: bound() });
}

function membersOf({ content, name, path }: Input): readonly Member[] {
  try {
    return currentConverter().findAgents(content, { name, path });
  } catch {
    // The same fault comes up again when the input is read, and is reported with its line.
    return [];
  }
}
