// Turns the JSON Schema on standard input into TypeScript. With --check, fails if the committed copy differs.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const OUT = "tsq_widgets/frontend/shared/protocol.ts";

// The compiler knows tuples by their older spelling.
const schema = JSON.parse(readFileSync(0, "utf8"), (_, value) => {
  if (value?.prefixItems)
    return {
      type: "array",
      items: value.prefixItems,
      minItems: value.prefixItems.length,
      maxItems: value.prefixItems.length,
    };
  return value;
});
const compiled = await compile(schema, "AnyProtocol", {
  additionalProperties: false,
  bannerComment:
    "// Generated from the Python types in tsq_widgets/activities. Run `make bundles` to renew it.",
  style: { printWidth: 110 },
});

const types = compiled.replace(/ *\/\*\*\n( *\* @\w+Items \d+\n)+ *\*\/\n/g, ""); // A tuple shows its own length.

if (!process.argv.includes("--check")) writeFileSync(OUT, types);
else if (readFileSync(OUT, "utf8") !== types) {
  console.error(`${OUT} is not what the Python types give. Run: make bundles`);
  process.exitCode = 1;
}
