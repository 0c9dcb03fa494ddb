export { default } from "../(heists)/loading";
