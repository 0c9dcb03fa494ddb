/** The terms that Settings offers. REST takes any moment. */
export const TOKEN_DAYS = [7, 30, 90, 365] as const;
export const USUAL_TOKEN_DAYS = 90;
