// In a group of its own: above an import's page, it would send one that does not exist with status 200.
export { default } from "../../(heists)/loading";
