export { type CardSources, openCards, packCardFiles } from "./open-cards.js";
