import type { DefaultTheme, SiteData } from 'vitepress';

/** The API has a heading for every name, and search ranks a heading far above a guide's sentence. */
const WEIGHTS: Readonly<Record<string, number>> = { guide: 5, reference: 2, api: 1 };

/** Beside 1 for the word itself. By default a search for "base" gives `baseUrl` and "case" about 0.4. */
const NEAR_WORDS = { prefix: 0.1, fuzzy: 0.05 };

function weightOf(url: string): number {
  const [section = ''] = url.slice(import.meta.env.BASE_URL.length).split('/');
  return WEIGHTS[section] ?? 1;
}

/** Puts the guide first in search. A function in the config would reach the page by `eval`, which the site forbids. */
export function withRanking(site: SiteData<DefaultTheme.Config>): SiteData<DefaultTheme.Config> {
  const { search } = site.themeConfig;
  if (search?.provider !== 'local') return site;
  const searchOptions = { boostDocument: weightOf, weights: NEAR_WORDS };
  const options = { ...search.options, miniSearch: { searchOptions } };
  return { ...site, themeConfig: { ...site.themeConfig, search: { ...search, options } } };
}
