export {
  type Finding,
  formatPath,
  type Issue,
  issueAt,
  listIssues,
  type Path,
  quote,
  type ReportEntry,
} from './issue.ts';
export { ValidationError } from './validation-error.ts';
