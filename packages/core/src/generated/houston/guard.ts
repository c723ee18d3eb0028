// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import { isDateTime } from '../../validators/checks/date-time.ts';
import { isKeyed } from '../../validators/checks/json.ts';
import { fitsCodePoints } from '../../validators/checks/length.ts';
import { isUri } from '../../validators/checks/uri.ts';

const pattern = /^[a-z0-9][a-z0-9-]*$/u;

export function isEmojiIcon(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const kindField = value.kind;
  if (!(kindField === 'emoji')) return false;
  const valueField = value.value;
  if (
    !(
      typeof valueField === 'string' &&
      valueField.length > 0 &&
      (valueField.length <= 80 || fitsCodePoints(valueField, 80))
    )
  )
    return false;
  for (const key in value) if (key !== 'kind' && key !== 'value') return false;
  return true;
}

const pattern2 = /^https:\/\//u;

export function isUrlIcon(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const kindField = value.kind;
  if (!(kindField === 'url')) return false;
  const urlField = value.url;
  if (
    !(
      typeof urlField === 'string' &&
      (urlField.length <= 2048 || fitsCodePoints(urlField, 2048)) &&
      pattern2.test(urlField) &&
      isUri(urlField)
    )
  )
    return false;
  for (const key in value) if (key !== 'kind' && key !== 'url') return false;
  return true;
}

export function isIcon(value: unknown): boolean {
  return isEmojiIcon(value) || isUrlIcon(value);
}

function isStringList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 6)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' && item.length <= 64 && pattern.test(item))) return false;
  }
  return true;
}

export function isCreator(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const displayNameField = value.displayName;
  if (
    !(
      typeof displayNameField === 'string' &&
      displayNameField.length > 0 &&
      (displayNameField.length <= 80 || fitsCodePoints(displayNameField, 80))
    )
  )
    return false;
  const urlField = value.url;
  if (
    urlField !== undefined &&
    !(
      typeof urlField === 'string' &&
      (urlField.length <= 2048 || fitsCodePoints(urlField, 2048)) &&
      pattern2.test(urlField) &&
      isUri(urlField)
    )
  )
    return false;
  for (const key in value) if (key !== 'displayName' && key !== 'url') return false;
  return true;
}

export function isIdentity(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'slug':
        if (!(typeof field === 'string' && field.length <= 64 && pattern.test(field))) return false;
        found++;
        break;
      case 'name':
        if (
          !(
            typeof field === 'string' &&
            field.length > 0 &&
            (field.length <= 120 || fitsCodePoints(field, 120))
          )
        )
          return false;
        found++;
        break;
      case 'tagline':
        if (
          field !== undefined &&
          !(typeof field === 'string' && (field.length <= 160 || fitsCodePoints(field, 160)))
        )
          return false;
        break;
      case 'description':
        if (
          !(
            typeof field === 'string' &&
            field.length > 0 &&
            (field.length <= 20000 || fitsCodePoints(field, 20000))
          )
        )
          return false;
        found++;
        break;
      case 'icon':
        if (field !== undefined && !isIcon(field)) return false;
        break;
      case 'color':
        if (
          field !== undefined &&
          !(typeof field === 'string' && (field.length <= 32 || fitsCodePoints(field, 32)))
        )
          return false;
        break;
      case 'category':
        if (!(typeof field === 'string' && field.length <= 64 && pattern.test(field))) return false;
        found++;
        break;
      case 'tags':
        if (field !== undefined && !isStringList(field)) return false;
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

export function isSkill(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const slugField = value.slug;
  if (!(typeof slugField === 'string' && slugField.length <= 64 && pattern.test(slugField))) return false;
  const bodyField = value.body;
  if (
    !(
      typeof bodyField === 'string' &&
      bodyField.length > 0 &&
      (bodyField.length <= 200000 || fitsCodePoints(bodyField, 200000))
    )
  )
    return false;
  for (const key in value) if (key !== 'slug' && key !== 'body') return false;
  return true;
}

function isSkillList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 64)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!isSkill(item)) return false;
  }
  return true;
}

export function isLearning(value: unknown): boolean {
  if (!isKeyed(value)) return false;
  const idField = value.id;
  if (
    !(
      typeof idField === 'string' &&
      idField.length > 0 &&
      (idField.length <= 64 || fitsCodePoints(idField, 64))
    )
  )
    return false;
  const textField = value.text;
  if (
    !(
      typeof textField === 'string' &&
      textField.length > 0 &&
      (textField.length <= 4000 || fitsCodePoints(textField, 4000))
    )
  )
    return false;
  const createdAtField = value.createdAt;
  if (createdAtField !== undefined && !(typeof createdAtField === 'string' && isDateTime(createdAtField)))
    return false;
  for (const key in value) if (key !== 'id' && key !== 'text' && key !== 'createdAt') return false;
  return true;
}

function isLearningList(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 500)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!isLearning(item)) return false;
  }
  return true;
}

const pattern3 = /^[A-Z0-9_]+$/u;

function isStringList2(value: unknown): boolean {
  if (!(Array.isArray(value) && value.length <= 64)) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(typeof item === 'string' && item.length <= 64 && pattern3.test(item))) return false;
  }
  return true;
}

export function isProvenance(value: unknown): boolean {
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
        if (
          field !== undefined &&
          !(typeof field === 'string' && (field.length <= 80 || fitsCodePoints(field, 80)))
        )
          return false;
        break;
      case 'houstonVersion':
        if (
          field !== undefined &&
          !(typeof field === 'string' && (field.length <= 40 || fitsCodePoints(field, 40)))
        )
          return false;
        break;
      case 'anonymized':
        if (field !== undefined && !(typeof field === 'boolean')) return false;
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
        if (!(typeof field === 'string' && (field.length <= 200000 || fitsCodePoints(field, 200000))))
          return false;
        found++;
        break;
      case 'skills':
        if (field !== undefined && !isSkillList(field)) return false;
        break;
      case 'learnings':
        if (field !== undefined && !isLearningList(field)) return false;
        break;
      case 'integrations':
        if (field !== undefined && !isStringList2(field)) return false;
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
