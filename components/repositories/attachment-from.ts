import { formText } from "@/components/ui/form-text";

/** What `RepositoryFields` holds. */
export const attachmentFrom = (form: FormData) => ({
  location: formText(form, "location"),
  name: formText(form, "name"),
  branch: formText(form, "branch"),
  credential: formText(form, "credential"),
  allowFolder: form.has("allowFolder"),
});
