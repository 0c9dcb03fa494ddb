import { countTurns } from "@/lib/operations/home/list-waiting";
import { retryMail, retryNotification } from "@/lib/operations/notifications/failures";
import { readMailChoices, setMailChoices } from "@/lib/operations/notifications/mail-choices";
import { readMailServer, removeMailServer, setMailServer, testMail } from "@/lib/operations/notifications/mail-server";
import {
  addWebhook,
  changeWebhook,
  readNotifications,
  removeWebhook,
  testWebhook,
} from "@/lib/operations/notifications/webhooks";
import type { Route } from "../route";

export const NOTIFICATION_ROUTES: Route[] = [
  {
    id: "countTurns",
    summary: "Count what stands still until you act",
    method: "GET",
    path: "/account/turns",
    operation: countTurns,
  },
  {
    id: "readMailChoices",
    summary: "Read which notifications you are mailed",
    method: "GET",
    path: "/account/notifications",
    operation: readMailChoices,
  },
  {
    id: "setMailChoices",
    summary: "Choose which notifications you are mailed",
    method: "PATCH",
    path: "/account/notifications",
    operation: setMailChoices,
  },
  {
    id: "readMailServer",
    summary: "Read the mail server and the mail that failed",
    method: "GET",
    path: "/mail-server",
    operation: readMailServer,
  },
  {
    id: "setMailServer",
    summary: "Set the mail server",
    method: "POST",
    path: "/mail-server",
    operation: setMailServer,
  },
  {
    id: "removeMailServer",
    summary: "Remove the mail server",
    method: "DELETE",
    path: "/mail-server",
    operation: removeMailServer,
  },
  {
    id: "testMail",
    summary: "Mail yourself a test message",
    method: "POST",
    path: "/mail-server/test",
    operation: testMail,
  },
  {
    id: "retryMail",
    summary: "Send a failed mail again",
    method: "POST",
    path: "/mail-server/notifications/{notificationId}/retry",
    operation: retryMail,
  },
  {
    id: "readNotifications",
    summary: "Read a project's webhooks and the notifications that failed",
    method: "GET",
    path: "/projects/{project}/notifications",
    operation: readNotifications,
  },
  {
    id: "retryNotification",
    summary: "Send a failed notification again",
    method: "POST",
    path: "/projects/{project}/notifications/{notificationId}/retry",
    operation: retryNotification,
  },
  {
    id: "addWebhook",
    summary: "Add a webhook",
    method: "POST",
    path: "/projects/{project}/webhooks",
    operation: addWebhook,
    status: 201,
  },
  {
    id: "changeWebhook",
    summary: "Change a webhook",
    method: "PATCH",
    path: "/projects/{project}/webhooks/{webhookId}",
    operation: changeWebhook,
  },
  {
    id: "removeWebhook",
    summary: "Remove a webhook",
    method: "DELETE",
    path: "/projects/{project}/webhooks/{webhookId}",
    operation: removeWebhook,
  },
  {
    id: "testWebhook",
    summary: "Post a test message to a webhook",
    method: "POST",
    path: "/projects/{project}/webhooks/{webhookId}/test",
    operation: testWebhook,
  },
];
