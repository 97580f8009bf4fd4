/** Fields that hold a shape which is declared elsewhere, and the compiler's check that they do. */
const { ObjectField } = foundry.data.fields;

type DataSchema = foundry.data.fields.DataSchema;
type Stored = Record<string, unknown>;
type Shaped<Shape> = foundry.data.fields.ObjectField<{ required: true }, Shape, Shape, Stored>;

export function shaped<Shape>(): Shaped<Shape> {
  return new ObjectField({ required: true });
}

export function optionalShaped<Shape>(): Shaped<Shape | null> {
  const options = { required: true as const, nullable: true, initial: null };
  return new ObjectField<{ required: true }, Shape | null, Shape | null, Stored>(options);
}

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Alike<A, B> = [A, B] extends [B, A] ? true : false;

/** The paths at which two types differ. A stored field is never missing, so an optional key counts as required. */
type Differences<A, B, Path extends string> =
  Same<A, B> extends true
    ? never
    : Alike<Extract<A, null>, Extract<B, null>> extends false
      ? Path
      : [NonNullable<A>, NonNullable<B>] extends [readonly (infer InA)[], readonly (infer InB)[]]
        ? Differences<InA, InB, `${Path}[]`>
        : [NonNullable<A>, NonNullable<B>] extends [object, object]
          ? KeyDifferences<NonNullable<A>, NonNullable<B>, Path>
          : Alike<NonNullable<A>, NonNullable<B>> extends true
            ? never
            : Path;

type KeyDifferences<A, B, Path extends string> = {
  [Key in string & (keyof A | keyof B)]: Key extends keyof A & keyof B
    ? Differences<A[Key], B[Key], `${Path}.${Key}`>
    : `${Path}.${Key}`;
}[string & (keyof A | keyof B)];

type Agreeing<Paths> = [Paths] extends [never] ? unknown : { "differs from its shape at": Paths };

/** `fieldsOf<Shape>()({ … })` compiles only if the fields store exactly that shape. The error names each path that differs. */
export function fieldsOf<Shape>() {
  return <Schema extends DataSchema>(
    schema: Schema & Agreeing<Differences<Shape, foundry.data.fields.SchemaField.InitializedData<Schema>, "">>,
  ): Schema => schema;
}
