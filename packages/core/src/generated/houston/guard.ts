// Generated from schemas/houston-agent-ir.schema.json by `npm run generate`. Do not edit.

import { isDateTime } from '../../validators/checks/date-time.ts';
import { isKeyed } from '../../validators/checks/json.ts';
import { fitsCodePoints } from '../../validators/checks/length.ts';
import { isUri } from '../../validators/checks/uri.ts';
import {
  expected,
  missingKeys,
  notAnObject,
  unknownKey,
  wrongCodePoints,
  wrongItemCount,
  wrongValue,
} from '../../validators/faults.ts';
import { below, type Place } from '../../validators/place.ts';

const pattern = /^[a-z0-9][a-z0-9-]*$/u;

export function isString(value: unknown, at?: Place): boolean {
  return typeof value === 'string'
    ? (value.length <= 64 && pattern.test(value)) ||
        expected(at, value, '1 to 64 lower-case letters, digits or hyphens, with no hyphen first', 'pattern')
    : expected(at, value, 'a string');
}

export function isEmojiIcon(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const kindField = value.kind;
  if (!(kindField === 'emoji' || wrongValue(below(at, value, 'kind'), kindField, ['emoji']))) return false;
  const valueField = value.value;
  if (
    !(
      (typeof valueField === 'string' &&
        valueField.length > 0 &&
        (valueField.length <= 80 || fitsCodePoints(valueField, 80))) ||
      wrongCodePoints(below(at, value, 'value'), valueField, 1, 80)
    )
  )
    return false;
  for (const key in value)
    if (key !== 'kind' && key !== 'value' && !unknownKey(below(at, value, key), ['kind', 'value']))
      return false;
  return true;
}

const pattern2 = /^https:\/\//u;

export function isString2(value: unknown, at?: Place): boolean {
  return typeof value === 'string'
    ? (value.length <= 2048 || fitsCodePoints(value, 2048) || wrongCodePoints(at, value, 0, 2048)) &&
        (pattern2.test(value) || expected(at, value, 'an address that starts with https://', 'pattern')) &&
        (isUri(value) ||
          expected(
            at,
            value,
            'a URI such as https://example.com, with spaces and non-ASCII escaped',
            'format',
          ))
    : expected(at, value, 'a string');
}

export function isUrlIcon(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const kindField = value.kind;
  if (!(kindField === 'url' || wrongValue(below(at, value, 'kind'), kindField, ['url']))) return false;
  const urlField = value.url;
  if (!(isString2(urlField) || (at && isString2(urlField, below(at, value, 'url'))))) return false;
  for (const key in value)
    if (key !== 'kind' && key !== 'url' && !unknownKey(below(at, value, key), ['kind', 'url'])) return false;
  return true;
}

export function isIcon(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const tag = value.kind;
  if (tag === 'emoji') return isEmojiIcon(value, at);
  if (tag === 'url') return isUrlIcon(value, at);
  return wrongValue(below(at, value, 'kind'), tag, ['emoji', 'url']);
}

export function isStringList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');
  if (!(value.length <= 6 || wrongItemCount(at, value, 0, 6))) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(isString(item) || (at && isString(item, below(at, value, index))))) return false;
  }
  return true;
}

export function isCreator(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const displayNameField = value.displayName;
  if (
    !(
      (typeof displayNameField === 'string' &&
        displayNameField.length > 0 &&
        (displayNameField.length <= 80 || fitsCodePoints(displayNameField, 80))) ||
      wrongCodePoints(below(at, value, 'displayName'), displayNameField, 1, 80)
    )
  )
    return false;
  const urlField = value.url;
  if (
    !(urlField === undefined || isString2(urlField) || (at && isString2(urlField, below(at, value, 'url'))))
  )
    return false;
  for (const key in value)
    if (key !== 'displayName' && key !== 'url' && !unknownKey(below(at, value, key), ['displayName', 'url']))
      return false;
  return true;
}

export function isIdentity(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'slug':
        if (!(isString(field) || (at && isString(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'name':
        if (
          !(
            (typeof field === 'string' &&
              field.length > 0 &&
              (field.length <= 120 || fitsCodePoints(field, 120))) ||
            wrongCodePoints(below(at, value, key), field, 1, 120)
          )
        )
          return false;
        found++;
        break;
      case 'tagline':
        if (
          !(
            field === undefined ||
            (typeof field === 'string' && (field.length <= 160 || fitsCodePoints(field, 160))) ||
            wrongCodePoints(below(at, value, key), field, 0, 160)
          )
        )
          return false;
        break;
      case 'description':
        if (
          !(
            (typeof field === 'string' &&
              field.length > 0 &&
              (field.length <= 20000 || fitsCodePoints(field, 20000))) ||
            wrongCodePoints(below(at, value, key), field, 1, 20000)
          )
        )
          return false;
        found++;
        break;
      case 'icon':
        if (!(field === undefined || isIcon(field) || (at && isIcon(field, below(at, value, key)))))
          return false;
        break;
      case 'color':
        if (
          !(
            field === undefined ||
            (typeof field === 'string' && (field.length <= 32 || fitsCodePoints(field, 32))) ||
            wrongCodePoints(below(at, value, key), field, 0, 32)
          )
        )
          return false;
        break;
      case 'category':
        if (!(isString(field) || (at && isString(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'tags':
        if (
          !(field === undefined || isStringList(field) || (at && isStringList(field, below(at, value, key))))
        )
          return false;
        break;
      case 'creator':
        if (!(isCreator(field) || (at && isCreator(field, below(at, value, key))))) return false;
        found++;
        break;
      default:
        if (
          !unknownKey(below(at, value, key), [
            'slug',
            'name',
            'tagline',
            'description',
            'icon',
            'color',
            'category',
            'tags',
            'creator',
          ])
        )
          return false;
    }
  }
  return found === 5 || missingKeys(at, value, ['slug', 'name', 'description', 'category', 'creator']);
}

export function isSkill(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const slugField = value.slug;
  if (!(isString(slugField) || (at && isString(slugField, below(at, value, 'slug'))))) return false;
  const bodyField = value.body;
  if (
    !(
      (typeof bodyField === 'string' &&
        bodyField.length > 0 &&
        (bodyField.length <= 200000 || fitsCodePoints(bodyField, 200000))) ||
      wrongCodePoints(below(at, value, 'body'), bodyField, 1, 200000)
    )
  )
    return false;
  for (const key in value)
    if (key !== 'slug' && key !== 'body' && !unknownKey(below(at, value, key), ['slug', 'body']))
      return false;
  return true;
}

export function isSkillList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');
  if (!(value.length <= 64 || wrongItemCount(at, value, 0, 64))) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(isSkill(item) || (at && isSkill(item, below(at, value, index))))) return false;
  }
  return true;
}

export function isString3(value: unknown, at?: Place): boolean {
  return typeof value === 'string'
    ? isDateTime(value) || expected(at, value, 'a date and time such as 2026-01-31T09:30:00Z', 'format')
    : expected(at, value, 'a string');
}

export function isLearning(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  const idField = value.id;
  if (
    !(
      (typeof idField === 'string' &&
        idField.length > 0 &&
        (idField.length <= 64 || fitsCodePoints(idField, 64))) ||
      wrongCodePoints(below(at, value, 'id'), idField, 1, 64)
    )
  )
    return false;
  const textField = value.text;
  if (
    !(
      (typeof textField === 'string' &&
        textField.length > 0 &&
        (textField.length <= 4000 || fitsCodePoints(textField, 4000))) ||
      wrongCodePoints(below(at, value, 'text'), textField, 1, 4000)
    )
  )
    return false;
  const createdAtField = value.createdAt;
  if (
    !(
      createdAtField === undefined ||
      isString3(createdAtField) ||
      (at && isString3(createdAtField, below(at, value, 'createdAt')))
    )
  )
    return false;
  for (const key in value)
    if (
      key !== 'id' &&
      key !== 'text' &&
      key !== 'createdAt' &&
      !unknownKey(below(at, value, key), ['id', 'text', 'createdAt'])
    )
      return false;
  return true;
}

export function isLearningList(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');
  if (!(value.length <= 500 || wrongItemCount(at, value, 0, 500))) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(isLearning(item) || (at && isLearning(item, below(at, value, index))))) return false;
  }
  return true;
}

const pattern3 = /^[A-Z0-9_]+$/u;

export function isString4(value: unknown, at?: Place): boolean {
  return typeof value === 'string'
    ? (value.length <= 64 && pattern3.test(value)) ||
        expected(at, value, '1 to 64 capital letters, digits or underscores', 'pattern')
    : expected(at, value, 'a string');
}

export function isStringList2(value: unknown, at?: Place): boolean {
  if (!Array.isArray(value)) return expected(at, value, 'an array');
  if (!(value.length <= 64 || wrongItemCount(at, value, 0, 64))) return false;
  for (let index = 0; index < value.length; index++) {
    const item: unknown = value[index];
    if (!(isString4(item) || (at && isString4(item, below(at, value, index))))) return false;
  }
  return true;
}

export function isProvenance(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'createdVia':
        if (
          !(
            field === 'houston' ||
            field === 'agent-post' ||
            wrongValue(below(at, value, key), field, ['houston', 'agent-post'])
          )
        )
          return false;
        found++;
        break;
      case 'exporter':
        if (
          !(
            field === undefined ||
            (typeof field === 'string' && (field.length <= 80 || fitsCodePoints(field, 80))) ||
            wrongCodePoints(below(at, value, key), field, 0, 80)
          )
        )
          return false;
        break;
      case 'houstonVersion':
        if (
          !(
            field === undefined ||
            (typeof field === 'string' && (field.length <= 40 || fitsCodePoints(field, 40))) ||
            wrongCodePoints(below(at, value, key), field, 0, 40)
          )
        )
          return false;
        break;
      case 'anonymized':
        if (
          !(
            field === undefined ||
            typeof field === 'boolean' ||
            expected(below(at, value, key), field, 'true or false')
          )
        )
          return false;
        break;
      default:
        if (!unknownKey(below(at, value, key), ['createdVia', 'exporter', 'houstonVersion', 'anonymized']))
          return false;
    }
  }
  return found === 1 || missingKeys(at, value, ['createdVia']);
}

export function isAgentIR(value: unknown, at?: Place): boolean {
  if (!isKeyed(value)) return notAnObject(at, value);
  let found = 0;
  for (const key in value) {
    const field = value[key];
    switch (key) {
      case 'irVersion':
        if (!(field === '2.0.0' || wrongValue(below(at, value, key), field, ['2.0.0']))) return false;
        found++;
        break;
      case 'identity':
        if (!(isIdentity(field) || (at && isIdentity(field, below(at, value, key))))) return false;
        found++;
        break;
      case 'instructions':
        if (
          !(
            (typeof field === 'string' && (field.length <= 200000 || fitsCodePoints(field, 200000))) ||
            wrongCodePoints(below(at, value, key), field, 0, 200000)
          )
        )
          return false;
        found++;
        break;
      case 'skills':
        if (!(field === undefined || isSkillList(field) || (at && isSkillList(field, below(at, value, key)))))
          return false;
        break;
      case 'learnings':
        if (
          !(
            field === undefined ||
            isLearningList(field) ||
            (at && isLearningList(field, below(at, value, key)))
          )
        )
          return false;
        break;
      case 'integrations':
        if (
          !(
            field === undefined ||
            isStringList2(field) ||
            (at && isStringList2(field, below(at, value, key)))
          )
        )
          return false;
        break;
      case 'provenance':
        if (!(isProvenance(field) || (at && isProvenance(field, below(at, value, key))))) return false;
        found++;
        break;
      default:
        if (
          !unknownKey(below(at, value, key), [
            'irVersion',
            'identity',
            'instructions',
            'skills',
            'learnings',
            'integrations',
            'provenance',
          ])
        )
          return false;
    }
  }
  return found === 4 || missingKeys(at, value, ['irVersion', 'identity', 'instructions', 'provenance']);
}
