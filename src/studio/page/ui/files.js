// Files to and from the device.

import { button, make } from "./dom.js";

/** @import { Catalog } from "../types.d.ts" */

/** @type {(label: string, options: {accept?: string, multiple?: boolean}, take: (files: File[]) => unknown) => HTMLElement} */
export function filePicker(label, options, take) {
  const input = make("input", { type: "file", hidden: true, ...options });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) take(files);
  };
  const chooser = button(label, () => input.click(), "quiet");
  return make("span", { className: "picker" }, chooser, input);
}

/** @type {(file: Blob, name: string) => void} */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A browser tells only a file's own name, and not its folders.
 * @type {(path: string) => string}
 */
export const ownName = (path) => path.split(/[/\\]/).at(-1) ?? path;

/** @type {(name: string) => string} */
export const withoutExtension = (name) => name.replace(/(?<=.)\.\w+$/, "");

/**
 * The picture that a deck names by this path: built in, or one of its files.
 * @type {(path: string, files: Map<string, Blob>, catalog: Catalog) => HTMLImageElement | undefined}
 */
export function namedPicture(path, files, catalog) {
  const file = files.get(path) ?? files.get(ownName(path));
  const builtIn = catalog.pictures.find((picture) => picture.path === path);
  const image = make("img", { alt: "", decoding: "async", draggable: false });
  if (builtIn) return Object.assign(image, { src: builtIn.image });
  if (!file) return undefined;
  // A browser knows every kind of picture by its contents but this one.
  const typed = /\.svg$/i.test(path) ? new Blob([file], { type: "image/svg+xml" }) : file;
  image.src = URL.createObjectURL(typed);
  image.onload = () => URL.revokeObjectURL(image.src);
  image.onerror = () => {
    URL.revokeObjectURL(image.src);
    image.replaceWith("?");
  };
  return image;
}
