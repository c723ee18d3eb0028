import { readdirSync, readFileSync } from 'node:fs';
import type { DefaultTheme } from 'vitepress';

const docs = new URL('..', import.meta.url);

/** In reading order. A guide that is not named here comes last. */
const GUIDES = {
  'The SDK': ['start', 'validate', 'build', 'convert'],
  'Publish and run': ['houston', 'rizom', 'cogitae'],
  'In your app': ['agent', 'apps', 'own-format'],
  'The command': ['cli', 'sync'],
  'Look up': ['formats', 'coding-agents', 'limits', 'codes', 'speed'],
};

/** The pages of a folder, each under its own heading. */
function pages(folder: string): { name: string; text: string; link: string }[] {
  return readdirSync(new URL(folder, docs))
    .filter((file) => file.endsWith('.md') && file !== 'index.md')
    .map((file) => {
      const name = file.replace(/\.md$/, '');
      const [, text = name] = /^# (.+)/m.exec(readFileSync(new URL(`${folder}/${file}`, docs), 'utf8')) ?? [];
      return { name, text: text.replace(/[`\\]/g, ''), link: `/${folder}/${name}` };
    })
    .sort((a, b) => a.text.localeCompare(b.text));
}

function guideSections(): DefaultTheme.SidebarItem[] {
  const guides = pages('guide');
  const named = Object.values(GUIDES).flat();
  const sections = Object.entries(GUIDES).map(([text, names]) => ({
    text,
    items: names.flatMap((name) => guides.filter((guide) => guide.name === name)),
  }));
  sections.at(-1)?.items.push(...guides.filter(({ name }) => !named.includes(name)));
  return [...sections, { text: 'Project', items: [{ text: 'Contribute', link: '/contributing' }] }];
}

export function sidebar(): DefaultTheme.Sidebar {
  return {
    '/': guideSections(),
    '/reference/': [
      { text: 'Fields', items: pages('reference/fields') },
      { text: 'Conversions', items: pages('reference/conversions') },
    ],
    '/api/': [{ text: 'API', link: '/api/', items: pages('api') }],
  };
}
