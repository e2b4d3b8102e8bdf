// One deck: its form beside its pages, with the verdict and the downloads.

import * as api from "./api.js";
import { bracelet } from "./bracelet.js";
import { alertBox, box, button, faultOf, faultText, guarded, make, save, sentence } from "./dom.js";
import { form } from "./form.js";
import { IN_VIEW, pageLength, preview } from "./preview.js";
import * as store from "./store.js";

/** @type {Record<string, string>} */
const EXTENSIONS = {
  "application/pdf": "pdf",
  "image/svg+xml": "svg",
  "image/png": "png",
  "application/zip": "zip",
};

/** @type {(catalog: api.Catalog, id: string) => Promise<HTMLElement>} */
export async function editor(catalog, id) {
  const template = catalog.templates.find((template) => template.name === id);
  const stored = store.draft(id) ?? (template && { name: id, text: template.text, edits: [] });
  if (!stored)
    throw new api.Refusal({
      message: `there is no deck called ${id} here`,
      hint: "choose one under Make",
      key: null,
    });
  const draft = stored;
  let [files, first, isStale] = [await store.files(id), 0, false];
  /** @type {Promise<void> | null} */
  let refreshing = null;
  const deck = () => ({ text: draft.text, files });
  const [alert, heading, verdict] = [
    alertBox(),
    make("h1", {}, draft.name),
    make("p", { className: "verdict", role: "status" }),
  ];

  /** @type {(key: string, typed: string) => void} */
  function set(key, typed) {
    draft.edits = [...draft.edits.filter(([other]) => other !== key), [key, typed]];
    refresh();
    store.keepDraft(id, draft);
  }

  /** @param {File[]} added */
  async function addFiles(added) {
    await guarded(alert, async () => {
      // Copies are kept, since the originals may be moved or changed.
      const copies = await Promise.all(
        added.map(async (file) => new File([await file.arrayBuffer()], file.name)),
      );
      await Promise.all(copies.map(api.upload));
      files = [
        ...files.filter((file) => !copies.some((copy) => copy.name === file.name)),
        ...copies,
      ];
      await store.keepFiles(id, files);
      refresh();
    })();
    return alert.textContent === "";
  }

  const settings = form((await api.inspect(deck(), [], 0, 1, 0)).form, { set, addFiles });
  const ring = bracelet(set, () => settled().then(api.workingOrder));
  const pages = preview((page) => {
    first = page;
    refresh();
  });

  /** @type {(format: string, className: string, label?: string) => HTMLButtonElement} */
  function downloader(format, className, label = format.toUpperCase()) {
    const fetchAndSave = guarded(alert, async () => {
      const blob = await api.download(await settled(), format, draft.name);
      save(blob, `${draft.name}.${EXTENSIONS[blob.type]}`);
    });
    const press = async () => {
      if (element.ariaBusy) return;
      element.ariaBusy = "true";
      await fetchAndSave();
      element.ariaBusy = null;
    };
    const element = button(label, press, className);
    return element;
  }
  const downloads = [
    downloader("pdf", "", "Download PDF"),
    downloader("svg", "quiet"),
    downloader("png", "quiet"),
  ];

  /** @param {api.Fault | undefined} fault */
  function judge(fault, proved = "") {
    const hasField = settings.blame(fault);
    verdict.classList.toggle("failed", fault !== undefined);
    verdict.textContent = fault
      ? `✗ ${hasField ? `${sentence(fault.message)}.` : faultText(fault)}`
      : `✓ Proved for ${proved}`;
    downloads.forEach((element) => (element.disabled = fault !== undefined));
  }

  async function inspect() {
    const sent = draft.edits;
    const now = await api.inspect(deck(), sent, first, IN_VIEW, pageLength());
    [draft.text, draft.edits] = [now.text, draft.edits.filter((edit) => !sent.includes(edit))];
    if (sent.length > 0) store.keepDraft(id, draft);
    if (draft.edits.length === 0) {
      settings.show(now.form);
      ring.show(now.arrangement);
    }
    judge(now.error ?? undefined, now.printout?.proved);
    if (!now.printout) return;
    heading.textContent = now.printout.title || draft.name;
    await pages.show(now.printout);
  }

  /** One call is under way at a time; whatever is typed meanwhile goes in the next. */
  function refresh() {
    isStale = true;
    refreshing ??= (async () => {
      while (isStale) {
        isStale = false;
        await inspect().catch((error) => judge(faultOf(error)));
      }
      refreshing = null;
    })();
  }

  /** The deck, once every edit is in it. */
  async function settled() {
    await refreshing;
    return deck();
  }

  async function discard() {
    if (
      !confirm(
        template ? "Throw away your changes to this deck?" : "Remove this deck from the studio?",
      )
    )
      return;
    await settled();
    await store.forget(id);
    if (template) location.reload();
    else location.hash = "make";
  }

  const saveDeck = async () => save(new Blob([(await settled()).text]), `${draft.name}.toml`);
  const practise = make(
    "a",
    { href: `#practise/${encodeURIComponent(id)}` },
    "Practise this trick",
  );
  const ending = box(
    "actions",
    practise,
    button(template ? "Start again" : "Remove this deck", discard, "quiet"),
  );
  refresh();
  await settled();
  return box(
    "editor",
    box(
      "bar",
      box("naming", heading, verdict),
      box("actions", ...downloads, button("Deck file", saveDeck, "quiet")),
      alert,
    ),
    box("panel", ring.element, settings.element, ending),
    pages.element,
  );
}
