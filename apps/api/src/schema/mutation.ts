import { InputError } from '@ballast/core';
import type { Once } from '@ballast/services';
import type { FieldMap, InputFieldMap, InputShapeFromFields } from '@pothos/core';
import type { Context } from '../graphql/context.ts';
import { type Types, builder, capitalized } from './builder.ts';
import { graphqlFieldPath } from './table-options.ts';

export type InputBuilder = PothosSchemaTypes.InputFieldBuilder<Types, 'InputObject'>;

/** Plain data: GraphQL would throw an Error that a resolver returns. */
type Refusal = Pick<InputError, 'code' | 'message' | 'field'>;

const UserError = builder.objectRef<Refusal>('UserError').implement({
  description: 'Why a mutation was refused. Nothing was changed.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'A stable name for the cause, such as NAME_TAKEN.' }),
    message: t.exposeString('message', { description: 'The cause and the remedy.' }),
    field: t.string({
      nullable: true,
      description: 'The input at fault as a dotted path, such as `steps.0.smote.neighbors`.',
      resolve: ({ field }) => graphqlFieldPath(field),
    }),
  }),
});

interface MutationDefinition<Fields extends InputFieldMap, Outcome> {
  description: string;
  input: (t: InputBuilder) => Fields;
  resolve: (input: InputShapeFromFields<Fields>, context: Context) => Promise<Outcome>;
  /** After a refusal the outcome is absent, so these fields are nullable. */
  payload: (t: PothosSchemaTypes.ObjectFieldBuilder<Types, { outcome?: Outcome }>) => FieldMap;
}

/** Defines `name(input: NameInput!): NamePayload!`, with any InputError answered in `userErrors`. */
export function defineMutation<Fields extends InputFieldMap, Outcome>(
  name: string,
  { description, input, resolve, payload }: MutationDefinition<Fields, Outcome>,
): void {
  const Input = builder.inputRef<object, false>(`${capitalized(name)}Input`);
  builder.inputType(Input, { description: `What ${name} takes.`, fields: (t): InputFieldMap => input(t) });
  const Payload = builder.objectRef<{ outcome?: Outcome; refusal?: Refusal }>(`${capitalized(name)}Payload`);
  builder.objectType(Payload, {
    description: `What ${name} answers.`,
    fields: (t) => ({
      ...payload(t),
      userErrors: t.field({
        type: [UserError],
        description: 'Empty unless the call was refused.',
        resolve: ({ refusal }) => (refusal ? [refusal] : []),
      }),
    }),
  });
  builder.mutationField(name, (t) =>
    t.field({
      type: Payload,
      description,
      args: { input: t.arg({ type: Input, required: true }) },
      async resolve(_root, args, context) {
        try {
          return { outcome: await resolve(args.input as InputShapeFromFields<Fields>, context) };
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          return { refusal: { code: error.code, message: error.message, field: error.field } };
        }
      },
    }),
  );
}

/** Defines a mutation that deletes the record whose id is in the input field `idField`. */
export function defineDeletion(
  name: string,
  idField: string,
  description: string,
  remove: (platform: Context['platform'], actor: Context['actor'], id: string) => Promise<void>,
): void {
  defineMutation(name, {
    description,
    input: (t) => ({ [idField]: t.id({ required: true, description: 'The one to remove.' }) }),
    async resolve(input, { platform, actor }) {
      await remove(platform, actor, input[idField]);
      return input[idField];
    },
    payload: (t) => ({
      deletedId: t.exposeID('outcome', { nullable: true, description: 'The id that is now gone.' }),
    }),
  });
}

export const IDEMPOTENCY_KEY = {
  description: 'Any text of yours. Repeating the call with it returns the first run, and starts no other.',
};

export function onceBy(key: string | null | undefined): Once {
  return key == null ? undefined : { key };
}
