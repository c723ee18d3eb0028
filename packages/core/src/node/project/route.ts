import type { Folder } from '../../internal/files/folder.ts';
import type { Path } from '../../validators/index.ts';
import type { ProjectAgent, ProjectTarget } from './schema.ts';
import type { TargetKey } from './state.ts';

/** An agent as its collection gives it. */
export interface Part {
  readonly name: string;
  readonly content: Uint8Array | Folder;
  /** Whether it is the folder at its path. Otherwise it is made from a piece of a file, or from several. */
  readonly isWhole: boolean;
}

/** One agent of a collection. */
export interface Found {
  /** From the project's folder. Where it shares a file or a folder with others, nothing is there. */
  readonly source: string;
  /** Absent where it is just what lies at `source`. */
  readonly part?: Part;
}

/** One agent on its way to one output. */
export interface Route extends TargetKey, Found {
  readonly from?: ProjectAgent['from'];
  readonly name?: ProjectAgent['name'];
  readonly to: ProjectTarget['to'];
  readonly target: ProjectTarget;
  /** The target's path in `agentfmt.json`. */
  readonly at: Path;
  /** Whether the target's `out` is a folder with an output for each agent of the source. */
  readonly isMember: boolean;
}
