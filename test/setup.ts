import { cleanEnvironment } from "./clean-environment";

cleanEnvironment(process.env);
