export { type Frontmatter, readFrontmatter } from './read.ts';
export { updateFrontmatter, writeFrontmatter } from './write.ts';
