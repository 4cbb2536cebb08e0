import { isInputObjectType, isIntrospectionType, isObjectType } from 'graphql';
import { expect, it } from 'vitest';
import { schema } from './schema.ts';

it('describes every type and field', () => {
  const undescribed = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => [
      { name: type.name, description: type.description },
      ...Object.values(isObjectType(type) || isInputObjectType(type) ? type.getFields() : {}).map(
        ({ name, description }) => ({ name: `${type.name}.${name}`, description }),
      ),
    ])
    .filter(({ description }) => !description);
  expect(undescribed).toEqual([]);
});
