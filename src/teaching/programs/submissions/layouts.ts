// How course sites name what they export. The patterns follow Canvas's content_zipper.rb, Moodle's
// mod/assign/classes/downloader.php, and `gh classroom clone`.
import { basename, dirname } from "node:path";

export interface Owner {
  student: string;
  /** The site's number for the student. */
  id: string | null;
  /** The name that the student gave the file. It is empty for a folder that the site made. */
  original: string;
}

/** NAME_ID_assignsubmission_PLUGIN is a folder, with a last _ in older versions. In flat mode the file's name follows. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/;
/** NAME_[LATE_]USER_FILE_ORIGINAL, or with text.html or link.html after the user. Anonymous marking drops the name. */
const CANVAS =
  /^(?:(?:LATE_)?anon_(?<alias>[A-Za-z0-9]{5})|(?<name>[^\s.]*?)_(?:LATE_|late_)?(?<id>\d+))_(?:(?<file>\d+)_(?<original>.+)|(?<page>(?:text|link)\.html))$/u;

function ownerOf(path: string, isFolder: boolean): Owner | undefined {
  const name = basename(path);
  const [, student, id = null, original = ""] = MOODLE.exec(name) ?? [];
  if (student) return { student, id, original };
  const slug = /^(.+-)submissions$/.exec(basename(dirname(path)))?.[1];
  if (isFolder && slug && name.startsWith(slug))
    return { student: name.slice(slug.length), id: null, original };
  const canvas = CANVAS.exec(name)?.groups;
  if (!canvas) return undefined;
  return {
    student: canvas.alias ? `anon_${canvas.alias}` : canvas.name || canvas.id,
    id: canvas.id ?? null,
    // Canvas numbers a file that was uploaded before, but the student's other files know it by its own name.
    original: canvas.page ?? canvas.original.replace(/(?<=.)-\d{1,2}(?=(\.\w+)+$)/, ""),
  };
}

/** The owner of each entry that a site has named. */
export function ownersOf(entries: readonly { path: string; isFolder: boolean }[]): (Owner | undefined)[] {
  const parts = entries.map(({ path }) => CANVAS.exec(basename(path))?.groups);
  // In Canvas a user has one name and a file its own number, so hw_1_2_ana.py and hw_1_2_ben.py are not from there.
  const clash = (one: number, other: number) =>
    one !== other &&
    parts[one]?.id !== undefined &&
    parts[one].id === parts[other]?.id &&
    dirname(entries[one].path) === dirname(entries[other].path) &&
    (parts[one].name !== parts[other].name ||
      (parts[one].file === parts[other].file && entries[one].isFolder === entries[other].isFolder));
  return entries.map(({ path, isFolder }, at) =>
    entries.some((_, other) => clash(at, other)) ? undefined : ownerOf(path, isFolder),
  );
}
