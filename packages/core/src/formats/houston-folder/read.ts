import type { Reading } from '../../convert/mapping.ts';
import { toFolder } from '../../internal/files/folder.ts';
import { Tree } from '../../internal/files/tree.ts';
import { quote } from '../../internal/issues/index.ts';
import { createAgent, type Text } from '../../model/agent.ts';
import type { Extra, Source } from '../../model/source.ts';
import { houstonCategories } from '../houston/rules/index.ts';
import { folderDraft, followedLinks, readManifest, unusedFiles } from '../shared/folders.ts';
import { readLearnings, readRoutines, skillIntegrations } from '../shared/houston-state.ts';
import { readSkills } from '../shared/skill-folders.ts';
import {
  type HoustonLayout,
  type HoustonManifest,
  MANIFEST,
  SKILLS_FOLDER,
  STORE_CATEGORIES,
} from './layout.ts';

import { parseSeeds } from './seeds.ts';
import { readLegacyLearnings, readState } from './state.ts';

export function readHoustonFolder(document: unknown, givenName: string | undefined): Reading<HoustonLayout> {
  const folder = toFolder(document);
  const tree = new Tree(folder);
  const folderName = folder.name ?? givenName;
  const { source: manifest, path, exists } = readManifest<HoustonManifest>(tree, MANIFEST);
  const junk: Extra[] = [];
  const [learnings, routines, config] = (['learnings', 'routines', 'config'] as const).map((name) =>
    readState(tree, manifest, name, junk),
  );
  const instructions = readInstructions(tree, manifest);
  const skills = readSkills(tree, [SKILLS_FOLDER, '.claude/skills']);
  manifest.skip('$schema');
  manifest.leave('icon', "it names an icon in Houston's app, and is neither an emoji nor a URL");

  const agent = createAgent({
    name: manifest.text('name') ?? (folderName ? { value: folderName, path: [], derived: true } : undefined),
    slug: manifest.text('id'),
    tagline: manifest.text('tagline'),
    description: manifest.text('description'),
    version: manifest.text('version'),
    color: manifest.text('color'),
    category: readCategory(manifest),
    author: manifest.text('author'),
    tags: manifest.texts('tags'),
    integrations: manifest.peek('integrations') ? manifest.texts('integrations') : skillIntegrations(skills),
    instructions,
    skills,
    learnings: learnings ? readLearnings(learnings) : readLegacyLearnings(tree),
    routines: routines ? readRoutines(routines) : [],
    model: config?.text('model'),
    readOnly: config?.peek('mode') === 'plan' ? config.text('mode') : undefined,
  });
  const seeds = manifest.at('agentSeeds');
  for (const seed of seeds.keys()) seeds.leave(seed, "a template's seed files are not converted");
  const fields = [manifest, learnings, routines, config].flatMap((source) => source?.rest() ?? []);
  const places = {
    instructions: instructions?.path,
    learnings: learnings?.path,
    routines: routines?.path,
    config: config?.path,
  };
  const layout = { tree, manifest: path, places };
  return {
    agent,
    extras: [...fields.map(nameSeed), ...junk, ...unusedFiles(tree, /^\.(houston|agents|agents\/skills)$/i)],
    notes: followedLinks(tree),
    lacks: exists ? undefined : MANIFEST,
    draft() {
      // A template's other files belong to it. Those of a live agent are its work, and may be huge.
      for (const entry of exists ? tree.walk('') : []) tree.use(entry.path);
      return parseSeeds(folderDraft(tree), layout);
    },
    layout,
  };
}

const nameSeed = (extra: Extra): Extra =>
  extra.path[1] === 'agentSeeds' && extra.path.length === 3
    ? { ...extra, file: String(extra.path[2]) }
    : extra;

function readInstructions(tree: Tree, manifest: Source<HoustonManifest>): Text | undefined {
  const file = tree.file('CLAUDE.md', 'AGENTS.md');
  if (!file) return manifest.text('claudeMd') ?? manifest.text('systemPrompt');
  const value = tree.text(file);
  return value ? { value, path: [file] } : undefined;
}

function readCategory(manifest: Source<HoustonManifest>): Text | undefined {
  const written = String(manifest.peek('category')).trim().toLowerCase();
  const slug =
    STORE_CATEGORIES.get(written) ?? houstonCategories.find((category) => category.slug === written)?.slug;
  if (!slug)
    return manifest.leave('category', `${quote(written)}: it is none of the Agent Store's categories`);
  const field = manifest.text('category');
  return (
    field && {
      ...field,
      value: slug,
      ...(slug !== field.value && { change: `became the store's ${quote(slug)}` }),
    }
  );
}
