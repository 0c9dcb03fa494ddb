import { LaunchError } from "@/bin/system/launch-error.mjs";
import { describeRefusal } from "@/lib/i18n/describe-refusal";
import { addUser } from "@/lib/operations/people/add-user";
import { migrateInstallation, withInstallation } from "./installation";
import { readPassword } from "./read-password";

type Options = { email: string; name: string; admin?: boolean };

export async function addUserCommand({ email, name, admin = false }: Options): Promise<number> {
  const password = await readPassword();
  const result = await withInstallation(async () => {
    await migrateInstallation();
    return addUser({ email, name, password, admin });
  });
  if (!result.ok) throw new LaunchError(describeRefusal(result.refusal, "en"));
  console.log(`Added ${email}${admin ? " as an admin" : ""}.`);
  return 0;
}
