import { Tree } from '../../internal/files/tree.ts';
import { quote } from '../../internal/issues/index.ts';
import type { AgentSkill } from '../../model/agent.ts';
import type { Reader } from '../../model/reader.ts';
import { SKILL_FILE } from '../../model/skill-file.ts';
import { isSlug } from '../shared/ids.ts';
import { readSkill } from '../shared/read-skills.ts';

const MANIFEST = '.houston/skills-manifest/skills-manifest.json';

/** From the workspace, which is the parent of a live agent's folder. */
const SHARED = '.shared/skills';

/** The workspace's skills that a live agent has turned on. One of its own, of the same name, takes the place of each. */
export function readSharedSkills(tree: Tree, own: readonly AgentSkill[], reader: Reader): AgentSkill[] {
  const manifest = reader.manifest<{ version: number; enabled: string[] }>(tree, MANIFEST);
  manifest.skip('version');
  const ids = new Set(own.map(({ id }) => id.value));
  const enabled = manifest.texts('enabled').filter(({ value }) => !ids.has(value) && ids.add(value));
  const folder = enabled.length > 0 ? tree.folder.sharedSkills?.(SHARED) : undefined;
  const shared = folder && new Tree(folder);
  return enabled.flatMap(({ value: slug, path }): AgentSkill[] => {
    if (!shared || !isSlug(slug) || !shared.file(`${slug}/${SKILL_FILE}`)) {
      reader.leave({
        path,
        impact: 'breaks',
        message: `the agent has its workspace's skill ${quote(slug)}, which was not found in ../${SHARED}`,
      });
      return [];
    }
    reader.note(path, `the workspace's skill ${quote(slug)} was read from ../${SHARED}`);
    const skill = readSkill(shared, slug, slug);
    const outside = <Part extends { readonly path: readonly unknown[] }>(part: Part): Part => ({
      ...part,
      path: [`../${SHARED}/${part.path[0]}`],
    });
    const { id, text, files, extras = [] } = skill;
    // With no home, an update leaves it where it is.
    return [
      {
        ...outside(skill),
        homes: [],
        id: outside(id),
        text: text && outside(text),
        files: files.map(outside),
        extras: extras.map(outside),
      },
    ];
  });
}
