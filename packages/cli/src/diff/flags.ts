export interface DiffFlags {
  json?: boolean;
}
