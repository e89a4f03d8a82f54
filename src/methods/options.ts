import { requireChoice, requireWhole } from "../base/support/arguments.ts";
import { NQueensError } from "../base/support/errors.ts";
import { checkKeys } from "../base/support/options.ts";
import { groupDigits, quote } from "../base/support/text.ts";
import type { Method, MethodOption, OptionValue } from "./method.ts";

export type OptionValues = Record<string, OptionValue>;

const TRUTH = new Map(Object.entries({ true: true, 1: true, false: false, 0: false }));

const DECIMAL = /^-?\d*\.?\d+(e[+-]?\d+)?$/i;

/** Text is accepted for every type, since the command line and links have nothing else. */
export function parseOption(name: string, option: MethodOption, value: unknown): OptionValue {
  if (option.type === "choice") return requireChoice(name, value, option.choices);
  if (option.type === "boolean")
    return TRUTH.get(String(value)) ?? requireChoice(name, value, ["true", "false"]);
  const number = typeof value === "string" && DECIMAL.test(value) ? Number(value) : value;
  if (option.type === "integer") return requireWhole(name, number, option.min, option.max);
  if (typeof number === "number" && number >= option.min && number <= option.max) return number;
  const wanted = `a number from ${groupDigits(option.min)} to ${groupDigits(option.max)}`;
  throw new NQueensError("invalid-argument", `${name} must be ${wanted}, not ${quote(number)}.`);
}

/** Checks the given options against the method's declarations, and fills in the defaults. */
export function resolveOptions(
  method: Pick<Method, "name" | "options">,
  given: Partial<OptionValues> = {},
): OptionValues {
  checkKeys(`${method.name} has no option`, given, Object.keys(method.options));
  return Object.fromEntries(
    Object.entries(method.options).map(([name, option]) => {
      const value = Object.hasOwn(given, name) ? given[name] : undefined;
      return [name, parseOption(`The option ${name} of ${method.name}`, option, value ?? option.default)];
    }),
  );
}

/** Reads settings written `name=value`. A bare name switches its option on. */
export function parseSettings(settings: readonly string[]): OptionValues {
  return Object.fromEntries(
    settings.map((setting) => {
      const at = setting.indexOf("=");
      return at < 0 ? [setting.trim(), "true"] : [setting.slice(0, at).trim(), setting.slice(at + 1).trim()];
    }),
  );
}

/**
 * Splits `name:option=value:option`, where a comma may also part two settings. Only trailing parts that
 * look like settings count, so the colon of a URL or a Windows drive stays in the name.
 */
export function parseMethod(spec: string): { method: string; options: OptionValues } {
  const parts = spec.trim().split(":");
  let firstSetting = parts.length;
  while (firstSetting > 1 && /^[a-z_][\w-]*([=,]|$)/i.test(parts[firstSetting - 1])) firstSetting--;
  return {
    method: parts.slice(0, firstSetting).join(":"),
    options: parseSettings(parts.slice(firstSetting).flatMap((part) => part.split(/,(?=\s*[\w-]+=)/))),
  };
}

/** The text that `parseMethod` reads back. */
export function formatMethod(method: string, options: Partial<OptionValues> = {}): string {
  return [method, ...Object.entries(options).map(([name, value]) => `${name}=${value}`)].join(":");
}
