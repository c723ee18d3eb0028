// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import { isDateTime } from '../../validators/checks/date-time.ts';
import { isKeyed } from '../../validators/checks/json.ts';
import { fitsCodePoints } from '../../validators/checks/length.ts';
import { isUri } from '../../validators/checks/uri.ts';

const pattern = /^[a-z0-9][a-z0-9-]{0,63}$/u;

function isEmojiIcon(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'kind':
        if (!(field === 'emoji')) return false;
        found++;
        break;
      case 'value':
        if (!(typeof field === 'string' && field.length > 0 && fitsCodePoints(field, 80))) return false;
        found++;
        break;
      default:
        return false;
    }
  }
  return found === 2;
}

const pattern2 = /^https:\/\//u;

function isUrlIcon(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'kind':
        if (!(field === 'url')) return false;
        found++;
        break;
      case 'url':
        if (
          !(typeof field === 'string' && fitsCodePoints(field, 2048) && pattern2.test(field) && isUri(field))
        )
          return false;
        found++;
        break;
      default:
        return false;
    }
  }
  return found === 2;
}

function isStringList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 6)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' && pattern.test(item))) return false;
  }
  return true;
}

function isCreator(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'displayName':
        if (!(typeof field === 'string' && field.length > 0 && fitsCodePoints(field, 80))) return false;
        found++;
        break;
      case 'url':
        if (
          !(
            typeof field === 'string' &&
            fitsCodePoints(field, 2048) &&
            pattern2.test(field) &&
            isUri(field)
          ) &&
          field !== undefined
        )
          return false;
        break;
      default:
        return false;
    }
  }
  return found === 1;
}

function isIdentity(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'slug':
        if (!(typeof field === 'string' && pattern.test(field))) return false;
        found++;
        break;
      case 'name':
        if (!(typeof field === 'string' && field.length > 0 && fitsCodePoints(field, 120))) return false;
        found++;
        break;
      case 'tagline':
        if (!(typeof field === 'string' && fitsCodePoints(field, 160)) && field !== undefined) return false;
        break;
      case 'description':
        if (!(typeof field === 'string' && field.length > 0 && fitsCodePoints(field, 20000))) return false;
        found++;
        break;
      case 'icon':
        if (!(isEmojiIcon(field) || isUrlIcon(field)) && field !== undefined) return false;
        break;
      case 'color':
        if (!(typeof field === 'string' && fitsCodePoints(field, 32)) && field !== undefined) return false;
        break;
      case 'category':
        if (!(typeof field === 'string' && pattern.test(field))) return false;
        found++;
        break;
      case 'tags':
        if (!isStringList(field) && field !== undefined) return false;
        break;
      case 'creator':
        if (!isCreator(field)) return false;
        found++;
        break;
      default:
        return false;
    }
  }
  return found === 5;
}

function isSkill(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'slug':
        if (!(typeof field === 'string' && pattern.test(field))) return false;
        found++;
        break;
      case 'body':
        if (!(typeof field === 'string' && field.length > 0 && fitsCodePoints(field, 200000))) return false;
        found++;
        break;
      default:
        return false;
    }
  }
  return found === 2;
}

function isSkillList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 64)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!isSkill(item)) return false;
  }
  return true;
}

function isLearning(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'id':
        if (!(typeof field === 'string' && field.length > 0 && fitsCodePoints(field, 64))) return false;
        found++;
        break;
      case 'text':
        if (!(typeof field === 'string' && field.length > 0 && fitsCodePoints(field, 4000))) return false;
        found++;
        break;
      case 'createdAt':
        if (!(typeof field === 'string' && isDateTime(field)) && field !== undefined) return false;
        break;
      default:
        return false;
    }
  }
  return found === 2;
}

function isLearningList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 500)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!isLearning(item)) return false;
  }
  return true;
}

const pattern3 = /^[A-Z0-9_]{1,64}$/u;

function isStringList2(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 64)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' && pattern3.test(item))) return false;
  }
  return true;
}

function isProvenance(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'createdVia':
        if (!(field === 'houston' || field === 'agent-post')) return false;
        found++;
        break;
      case 'exporter':
        if (!(typeof field === 'string' && fitsCodePoints(field, 80)) && field !== undefined) return false;
        break;
      case 'houstonVersion':
        if (!(typeof field === 'string' && fitsCodePoints(field, 40)) && field !== undefined) return false;
        break;
      case 'anonymized':
        if (!(typeof field === 'boolean') && field !== undefined) return false;
        break;
      default:
        return false;
    }
  }
  return found === 1;
}

export function isAgentIR(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'irVersion':
        if (!(field === '2.0.0')) return false;
        found++;
        break;
      case 'identity':
        if (!isIdentity(field)) return false;
        found++;
        break;
      case 'instructions':
        if (!(typeof field === 'string' && fitsCodePoints(field, 200000))) return false;
        found++;
        break;
      case 'skills':
        if (!isSkillList(field) && field !== undefined) return false;
        break;
      case 'learnings':
        if (!isLearningList(field) && field !== undefined) return false;
        break;
      case 'integrations':
        if (!isStringList2(field) && field !== undefined) return false;
        break;
      case 'provenance':
        if (!isProvenance(field)) return false;
        found++;
        break;
      default:
        return false;
    }
  }
  return found === 4;
}
