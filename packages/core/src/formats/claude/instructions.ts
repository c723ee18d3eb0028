import type { Tree } from '../../internal/files/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import {
  type Agent,
  type InstructionFiles,
  type InstructionPlaces,
  type Reader,
  readInstructionFiles,
  type Writer,
  writeInstructionFiles,
} from '../../kit/index.ts';

import { LOADS } from './layout.ts';

const FILE = 'CLAUDE.md';

/** Beside another tool's project, a CLAUDE.md would hide its AGENTS.md. */
const APART = '.claude/rules/agentfmt.md';

/** `isConfigFolder` is for `.claude` itself. */
function placesIn(isConfigFolder: boolean): InstructionPlaces {
  const rulesFolder = isConfigFolder ? 'rules' : '.claude/rules';
  return {
    file: FILE,
    rulesFolder,
    // Claude Code has no file for shared learnings, but it loads every rule.
    learningsFile: `${rulesFolder}/agentfmt-learnings.md`,
    nested: isConfigFolder ? [] : [FILE, 'AGENTS.md'],
  };
}

export function readInstructions(
  tree: Tree,
  reader: Reader,
  isConfigFolder: boolean,
): ReturnType<typeof readInstructionFiles> {
  return readInstructionFiles(tree, reader, LOADS.instructions(tree), placesIn(isConfigFolder));
}

export function writeMemory(agent: Agent, out: Writer, base: InstructionFiles | undefined): Fields {
  const { files, replaced } = writeInstructionFiles(
    agent,
    out,
    base ?? { ...placesIn(false), ...(out.beside && { file: APART }) },
  );
  for (const [path, heir] of replaced) {
    const message = `this file of the base no longer counts: what is left of its text is now in ${heir}`;
    out.note({ kind: 'changed', impact: 'none', path: [path], message });
  }
  return files;
}
