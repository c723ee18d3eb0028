// A file beside a skill, by which Codex keeps it from its model.

import type { FileContent } from '../../internal/files/folder.ts';
import { joinPath, parentOf } from '../../internal/files/folder.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { readFrontmatter, updateFrontmatter } from '../../internal/frontmatter/index.ts';
import { textOf } from '../../internal/text/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import type { Path } from '../../validators/index.ts';
import type { Placed } from '../project/app.ts';
import type { Writer } from '../writer.ts';

export const POLICY_FILE = 'agents/openai.yaml';

const saysManual = (settings: string): boolean =>
  /^[^#\n]{0,200}\ballow_implicit_invocation["']?:\s*["']?(false|no|off)/im.test(settings);

/** How a skill is made manual-only by its `agents/openai.yaml`, for a project's `skills`. */
export const policyFile = {
  /** The file that says so, of any of the skill's copies. */
  isManual({ homes = [] }: AgentSkill, { tree }: { readonly tree: Tree }): Path | undefined {
    const file = homes
      .flatMap((home) => tree.find(joinPath(parentOf(home), POLICY_FILE))?.path ?? [])
      .find((path) => saysManual(tree.peekText(path) ?? ''));
    return file ? [file] : undefined;
  },

  /** Nothing where `files` say so already, or have such a file that cannot be read, or lack the skill. */
  makeManual(home: string, files: Fields, out: Writer): Placed[] {
    const path = joinPath(parentOf(home), POLICY_FILE);
    const old = textOf((files[path] as FileContent | undefined) ?? '') ?? '';
    // The frontmatter's editor keeps the file's other settings as they are written.
    const fenced = old.trim() ? `---\n${old.replace(/^\uFEFF?(---\s*\n)?/, '').trimEnd()}\n---\n` : '';
    const { data, status } = readFrontmatter(fenced);
    if (!Object.hasOwn(files, home) || saysManual(old) || status === 'unreadable') return [];
    const policy = { ...(isFields(data.policy) && data.policy), allow_implicit_invocation: false };
    const text = updateFrontmatter(fenced, { policy }).replace(/^---\r?\n|^---\s*$/gm, '');
    return [[[path], out.derive([path], text, 'tells Codex that only a person starts this skill')]];
  },
};
