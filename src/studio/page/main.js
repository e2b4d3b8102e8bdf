// Shows the view that the address names.

import * as api from "./api.js";
import { alertBox, guarded } from "./dom.js";
import { gallery } from "./gallery.js";
import { editor } from "./make.js";
import { lobby } from "./perform.js";
import { practice } from "./practice.js";
import { reader } from "./reader.js";
import { stage } from "./stage.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const catalog = api.catalog();

/** @type {(catalog: api.Catalog, section: string, name: string) => Node | Promise<Node>} */
function view(catalog, section, name) {
  if (section === "practise") return practice(catalog, name);
  if (section === "perform" && name === "five-card") return stage(catalog);
  if (section === "perform") return name ? reader(catalog, name) : lobby(catalog);
  return name ? editor(catalog, name) : gallery(catalog);
}

async function route() {
  const [address, alert] = [location.hash, alertBox()];
  const [section = "", name = ""] = address.slice(1).split("/");
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${section || "make"}` ? "page" : null;
  }
  document.body.classList.toggle("on-stage", section === "perform" && name !== "");
  main.replaceChildren(alert);
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  await guarded(alert, async () => {
    const shown = await view(await catalog, section, decodeURIComponent(name));
    if (location.hash === address) main.replaceChildren(shown);
  })();
}

addEventListener("hashchange", route);
route();
