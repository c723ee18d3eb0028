import type { Theme } from 'vitepress';
import theme from 'vitepress/theme';
import { withRanking } from './ranking.ts';
import './site.css';

export default {
  extends: theme,
  enhanceApp({ siteData }): void {
    siteData.value = withRanking(siteData.value);
  },
} satisfies Theme;
