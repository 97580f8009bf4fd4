/** Fields that hold a shape which the engine declares. */
const { ObjectField } = foundry.data.fields;

type Stored = Record<string, unknown>;
type Shaped<Shape> = foundry.data.fields.ObjectField<{ required: true }, Shape, Shape, Stored>;

export function shaped<Shape>(): Shaped<Shape> {
  return new ObjectField({ required: true });
}

export function optionalShaped<Shape>(): Shaped<Shape | null> {
  const options = { required: true as const, nullable: true, initial: null };
  return new ObjectField<{ required: true }, Shape | null, Shape | null, Stored>(options);
}
