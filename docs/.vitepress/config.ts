import { defineConfig } from 'vitepress';
import { checkLinks } from '../../scripts/docs/check-links.ts';
import { search } from './search.ts';
import { sidebar } from './sidebar.ts';
import { labelCells } from './table-labels.ts';

/** The browser itself then refuses any outside script, font or request. VitePress needs its inline scripts. */
const CONTENT_POLICY = "default-src 'self' 'unsafe-inline' data:; object-src 'none'; form-action 'none'";

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#0d7c80"/><path d="M8 12h15l-4-4M24 20H9l4 4" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/></svg>`;
const iconUrl = `data:image/svg+xml,${encodeURIComponent(ICON)}`;

export default defineConfig({
  title: 'agentfmt',
  description: 'Build, check, convert and publish AI-agent definitions.',
  head: [
    ['meta', { 'http-equiv': 'Content-Security-Policy', content: CONTENT_POLICY }],
    ['link', { rel: 'icon', href: iconUrl }],
  ],
  metaChunk: true,
  markdown: { config: labelCells },
  themeConfig: {
    logo: iconUrl,
    nav: [
      { text: 'Guide', link: '/guide/start', activeMatch: '/guide/' },
      { text: 'Reference', link: '/reference/fields/houston', activeMatch: '/reference/' },
      { text: 'API', link: '/api/', activeMatch: '/api/' },
      { text: 'Playground', link: '/playground' },
    ],
    sidebar: sidebar(),
    outline: [2, 3],
    search: { provider: 'local', options: search },
  },
  // The one large chunk is the search index, which loads only when someone searches.
  vite: { worker: { format: 'es' }, build: { chunkSizeWarningLimit: 2000 } },
  buildEnd: ({ outDir, site }) => checkLinks(outDir, site.base),
});
